// heddle opt --cse --loop-invariant-code-motion --sccp --canonicalize=region-simplify=aggressive
func.func @lanes(%x: i32, %n: index, %c: i1, %m: memref<i32>) {
  %c1 = arith.constant 1 : index
  %before, %0 = gpu.shuffle xor %x, %x, %x : i32
  scf.for %i = %c1 to %n step %c1 {
    %inside, %1 = gpu.shuffle xor %x, %x, %x : i32
    %sum = arith.addi %before, %inside : i32
    memref.store %sum, %m[] : memref<i32>
  }
  cf.cond_br %c, ^left, ^right
^left:
  gpu.barrier
  return
^right:
  gpu.barrier
  return
}
