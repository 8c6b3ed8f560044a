// heddle run
func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %h2 = func.call @hide(%c2) : (index) -> index
  %m = memref.alloc(%h2) : memref<?xf32>
  %size = memref.dim %m, %c1 : memref<?xf32>
  vector.print %size : index
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
