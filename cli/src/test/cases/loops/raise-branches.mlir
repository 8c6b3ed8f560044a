// heddle opt --raise-loops --canonicalize
// Two nested loops of branches, the inner one around a triangle, become scf.for and scf.if.
func.func @count_positive(%m: memref<8x8xi32>, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  cf.br ^rows(%c0, %zero : index, i32)
^rows(%i: index, %total: i32):
  %done = arith.cmpi sge, %i, %n : index
  cf.cond_br %done, ^exit, ^columns(%c0, %total : index, i32)
^columns(%j: index, %sum: i32):
  %more = arith.cmpi slt, %j, %n : index
  cf.cond_br %more, ^body, ^next_row
^body:
  %v = memref.load %m[%i, %j] : memref<8x8xi32>
  %positive = arith.cmpi sgt, %v, %zero : i32
  cf.cond_br %positive, ^add, ^latch(%sum : i32)
^add:
  %more_sum = arith.addi %sum, %v : i32
  cf.br ^latch(%more_sum : i32)
^latch(%new: i32):
  %j1 = arith.addi %j, %c1 : index
  cf.br ^columns(%j1, %new : index, i32)
^next_row:
  %i1 = arith.addi %i, %c1 : index
  cf.br ^rows(%i1, %sum : index, i32)
^exit:
  return %total : i32
}
