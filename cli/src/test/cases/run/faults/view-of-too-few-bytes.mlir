// heddle run
func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %h2 = func.call @hide(%c2) : (index) -> index
  %h4 = func.call @hide(%c4) : (index) -> index
  %bytes = memref.alloc() : memref<16xi8>
  %words = memref.view %bytes[%h4][%h2] : memref<16xi8> to memref<?xf64>
  %x = memref.load %words[%c0] : memref<?xf64>
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
