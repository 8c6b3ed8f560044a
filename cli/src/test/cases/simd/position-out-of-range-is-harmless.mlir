// heddle run
func.func @probe(%at: index) {
  %small = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi8>
  %x = vector.extract %small[%at, %at] : i8 from vector<2x2xi8>
  %large = vector.broadcast %x : i8 to vector<500xi8>
  %same = vector.insert %x, %large[%at] : i8 into vector<500xi8>
  %y = vector.extract %same[%at] : i8 from vector<500xi8>
  %equal = arith.cmpi eq, %x, %y : i8
  vector.print %equal : i1
  return
}

func.func @main() {
  %below = arith.constant -1 : index
  %above = arith.constant 4294967297 : index
  call @probe(%below) : (index) -> ()
  call @probe(%above) : (index) -> ()
  return
}
