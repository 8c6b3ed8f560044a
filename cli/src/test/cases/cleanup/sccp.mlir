// heddle opt --sccp
func.func private @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}

func.func private @escapes(%x: i32) -> i32 {
  return %x : i32
}

func.func @main(%n: index) -> (i32, i32, (i32) -> i32) {
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %last = scf.for %i = %c1 to %n step %c1 iter_args(%carried = %one) -> i32 {
    %next = func.call @square(%carried) : (i32) -> i32
    scf.yield %next : i32
  }
  %unknown = call @escapes(%one) : (i32) -> i32
  %address = constant @escapes : (i32) -> i32
  return %last, %unknown, %address : i32, i32, (i32) -> i32
}
