// heddle run
!tail = memref<4xi8, strided<[1], offset: ?>>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c2199999996 = arith.constant 2199999996 : index
  %c2199999999 = arith.constant 2199999999 : index
  %c2200000000 = arith.constant 2200000000 : index
  %h2199999996 = func.call @hide(%c2199999996) : (index) -> index
  %h2199999999 = func.call @hide(%c2199999999) : (index) -> index
  %h2200000000 = func.call @hide(%c2200000000) : (index) -> index
  %m = memref.alloc(%h2200000000) : memref<?xi8>
  %seven = arith.constant 7 : i8
  memref.store %seven, %m[%h2199999999] : memref<?xi8>
  %tail = memref.subview %m[%h2199999996][4][1] : memref<?xi8> to !tail
  %v = vector.load %tail[%c0] : !tail, vector<4xi8>
  vector.print %v : vector<4xi8>
  memref.dealloc %m : memref<?xi8>
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
