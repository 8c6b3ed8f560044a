// heddle opt --canonicalize
func.func @f() -> (i8, i8, i8, i8) {
  %zero = arith.constant 0 : i8
  %minus_one = arith.constant -1 : i8
  %smallest = arith.constant -128 : i8
  %large = arith.constant 300.0 : f32
  %0 = arith.remui %smallest, %zero : i8
  %1 = arith.divsi %smallest, %minus_one : i8
  %2 = arith.shli %minus_one, %smallest : i8
  %3 = arith.fptoui %large : f32 to i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}
