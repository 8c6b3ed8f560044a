// heddle opt --canonicalize
func.func @f(%i: i8) -> (i1, i1, i1, i1, i1) {
  %x = arith.sitofp %i : i8 to f32
  %up = arith.constant 2.5 : f32
  %down = arith.constant -2.5 : f32
  %far = arith.constant 200.0 : f32
  %0 = arith.cmpf olt, %x, %up : f32
  %1 = arith.cmpf olt, %x, %down : f32
  %2 = arith.cmpf ugt, %x, %down : f32
  %3 = arith.cmpf oeq, %x, %up : f32
  %4 = arith.cmpf ole, %x, %far : f32
  return %0, %1, %2, %3, %4 : i1, i1, i1, i1, i1
}
