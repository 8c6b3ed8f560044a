// heddle run
func.func @main() {
  %c0 = arith.constant 0 : index
  %c3000000000000 = arith.constant 3000000000000 : index
  %h3000000000000 = func.call @hide(%c3000000000000) : (index) -> index
  %m = memref.alloc(%h3000000000000) : memref<?xi64>
  %x = memref.load %m[%c0] : memref<?xi64>
  vector.print %x : i64
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
