// heddle opt --lower-vector --canonicalize --cse
func.func @may_pass_the_end(%m: memref<?xf32>, %i: index, %pad: f32) -> vector<8xf32> {
  %0 = vector.transfer_read %m[%i], %pad : memref<?xf32>, vector<8xf32>
  return %0 : vector<8xf32>
}
func.func @transposed(%m: memref<?x?xf32>, %i: index, %tile: vector<3x2xf32>) {
  vector.transfer_write %tile, %m[%i, %i] {in_bounds = [true, true], permutation_map = affine_map<(a, b) -> (b, a)>} : vector<3x2xf32>, memref<?x?xf32>
  return
}
func.func @masked_column(%m: memref<4x4xf32>, %i: index, %lanes: vector<2xi1>, %column: vector<2xf32>) {
  vector.transfer_write %column, %m[%i, %i], %lanes {in_bounds = [true], permutation_map = affine_map<(a, b) -> (a)>} : vector<2xf32>, memref<4x4xf32>
  return
}
func.func @bounded(%m: memref<?xf32>, %i: index, %count: index, %row: vector<8xf32>) {
  %lanes = vector.create_mask %count : vector<8xi1>
  vector.mask %lanes { vector.transfer_write %row, %m[%i] {in_bounds = [true]} : vector<8xf32>, memref<?xf32> } : vector<8xi1>
  return
}
func.func @of_vectors(%m: memref<9xvector<4xf32>>, %i: index, %pad: vector<4xf32>) -> vector<2x4xf32> {
  %0 = vector.transfer_read %m[%i], %pad {in_bounds = [true]} : memref<9xvector<4xf32>>, vector<2x4xf32>
  return %0 : vector<2x4xf32>
}
