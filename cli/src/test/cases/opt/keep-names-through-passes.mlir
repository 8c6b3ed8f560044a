// heddle opt --keep-names --inline --convert-scf-to-cf
func.func private @square(%x: i32) -> i32 {
  %square = arith.muli %x, %x : i32
  return %square : i32
}

func.func @f(%a: i32, %count: i32) -> i32 {
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %five = arith.addi %two, %three : i32
  %once = call @square(%a) : (i32) -> i32
  %twice = call @square(%once) : (i32) -> i32
  %total = scf.for %i = %five to %count step %two iter_args(%sum = %twice) -> i32 : i32 {
    %more = arith.xori %sum, %i : i32
    scf.yield %more : i32
  }
  return %total : i32
}
