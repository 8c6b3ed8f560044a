// heddle opt --reduce-strength --flatten-memrefs --narrow-counters
func.func @f(%a: memref<100x100xi32>) attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %c99 = arith.constant 99 : index
  scf.for %i = %c0 to %c99 step %c1 {
    scf.for %j = %c0 to %c99 step %c1 {
      %ninth = arith.divui %j, %c9 : index
      %v = arith.index_cast %ninth : index to i32
      %next = arith.addi %j, %c1 : index
      memref.store %v, %a[%i, %next] : memref<100x100xi32>
    }
  }
  return
}
