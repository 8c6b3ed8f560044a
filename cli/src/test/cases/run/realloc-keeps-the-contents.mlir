// heddle run
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %c9 = arith.constant 9 : index
  %h3 = func.call @hide(%c3) : (index) -> index
  %h9 = func.call @hide(%c9) : (index) -> index
  %seven = arith.constant 7 : i32
  %small = memref.alloc() : memref<2xi32>
  memref.store %seven, %small[%c1] : memref<2xi32>
  %grown = memref.realloc %small(%h9) : memref<2xi32> to memref<?xi32>
  memref.store %seven, %grown[%c8] : memref<?xi32>
  %shrunk = memref.realloc %grown(%h3) : memref<?xi32> to memref<?xi32>
  %size = memref.dim %shrunk, %c0 : memref<?xi32>
  %kept = memref.load %shrunk[%c1] : memref<?xi32>
  vector.print %size : index
  vector.print %kept : i32
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
