// heddle opt --canonicalize
func.func @f(%x: i8) -> (i8, i8, i8) {
  %c3 = arith.constant 3 : i8
  %c100 = arith.constant 100 : i8
  %sum = arith.addi %x, %c100 overflow<nsw, nuw> : i8
  %0 = arith.addi %sum, %c3 overflow<nsw, nuw> : i8
  %1 = arith.addi %sum, %c100 overflow<nsw, nuw> : i8
  %2 = arith.subi %c3, %sum overflow<nsw, nuw> : i8
  return %0, %1, %2 : i8, i8, i8
}
