// heddle run
func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %h1 = func.call @hide(%c1) : (index) -> index
  vector.print str "before\n"
  %equal = arith.cmpi eq, %h1, %c2 : index
  cf.assert %equal, "one is not two"
  vector.print str "after\n"
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
