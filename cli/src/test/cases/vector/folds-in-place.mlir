// heddle opt --convert-linalg-to-loops
// A pass that only folds still looks past casts, proves bounds and absorbs subscripts.
func.func @f(%m: memref<8xf32>, %pad: f32, %mask: vector<4xi1>) -> f32 {
  %c2 = arith.constant 2 : index
  %any = memref.cast %m : memref<8xf32> to memref<?xf32>
  %v = vector.transfer_read %any[%c2], %pad : memref<?xf32>, vector<4xf32>
  vector.maskedstore %any[%c2], %mask, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  gpu.memset %any, %pad : memref<?xf32>, f32
  %x = vector.extract %v[%c2] : f32 from vector<4xf32>
  return %x : f32
}
