// heddle run
func.func @main() {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %h2 = func.call @hide(%c2) : (index) -> index
  %h4 = func.call @hide(%c4) : (index) -> index
  %m = memref.alloc() : memref<6xf32>
  %mask = vector.create_mask %h2 : vector<4xi1>
  %ones = arith.constant dense<1.0> : vector<4xf32>
  vector.maskedstore %m[%h4], %mask, %ones : memref<6xf32>, vector<4xi1>, vector<4xf32>
  vector.store %ones, %m[%h4] : memref<6xf32>, vector<4xf32>
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
