// heddle opt --convert-arith-to-llvm
// heddle opt --convert-to-llvm=filter-dialects=arith
func.func @flags(%i: index, %x: f32) -> (i8, f32) {
  %c2 = arith.constant 2 : index
  %sum = arith.addi %i, %c2 overflow<nsw> : index
  %byte = arith.index_cast %sum : index to i8
  %square = arith.mulf %x, %x fastmath<reassoc,nnan> : f32
  return %byte, %square : i8, f32
}

func.func @rows(%v: vector<2x4xi32>) -> vector<2x4xi32> {
  %twice = arith.addi %v, %v : vector<2x4xi32>
  return %twice : vector<2x4xi32>
}

func.func @tensorsStay(%t: tensor<4xi32>) -> tensor<4xi32> {
  %twice = arith.addi %t, %t : tensor<4xi32>
  return %twice : tensor<4xi32>
}
