// heddle opt --lower-parallel --canonicalize
func.func @f(%m: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c100000 = arith.constant 100000 : index
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    memref.store %i, %m[%i] : memref<?xindex>
  }
  scf.parallel (%i) = (%c0) to (%c100000) step (%c1) {
    memref.store %i, %m[%i] : memref<?xindex>
  }
  return
}
