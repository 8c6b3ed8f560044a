// heddle run
func.func @deeper(%n: index) -> index {
  %c1 = arith.constant 1 : index
  %m = arith.addi %n, %c1 : index
  %r = func.call @deeper(%m) : (index) -> index
  %s = arith.muli %r, %n : index
  return %s : index
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %r = func.call @deeper(%c0) : (index) -> index
  return
}
