// heddle run --threads 1
// heddle run --threads 2
// heddle run --threads 7
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c70000 = arith.constant 70000 : index
  %c200000 = arith.constant 200000 : index
  %h70000 = func.call @hide(%c70000) : (index) -> index
  %h200000 = func.call @hide(%c200000) : (index) -> index
  %m = memref.alloc(%h70000) : memref<?xindex>
  scf.parallel (%i) = (%c0) to (%h200000) step (%c1) {
    memref.store %i, %m[%i] : memref<?xindex>
  }
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
