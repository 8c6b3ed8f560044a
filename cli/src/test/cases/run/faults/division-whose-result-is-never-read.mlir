// heddle run
func.func @main() {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : index
  %h0 = func.call @hide(%c0) : (index) -> index
  %m = memref.alloc() : memref<index>
  %q = index.ceildivs %c7, %h0
  memref.store %q, %m[] : memref<index>
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
