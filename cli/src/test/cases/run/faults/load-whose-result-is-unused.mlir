// heddle run
func.func @main() {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %h3 = func.call @hide(%c3) : (index) -> index
  %m = memref.alloc() : memref<2x3xf32>
  %x = memref.load %m[%c1, %h3] : memref<2x3xf32>
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
