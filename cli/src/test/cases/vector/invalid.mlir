// heddle opt --split-input-file
func.func @stretches_more_than_one(%v: vector<2xf32>) {
  %0 = vector.broadcast %v : vector<2xf32> to vector<3x4xf32>
  return
}
// -----
func.func @subscript_past_the_end(%v: vector<2x5xi8>) {
  %0 = vector.extract %v[1, 5] : i8 from vector<2x5xi8>
  return
}
// -----
func.func @slice_past_the_end(%v: vector<6xi8>) {
  %0 = vector.extract_strided_slice %v {offsets = [4], sizes = [3], strides = [1]} : vector<6xi8> to vector<3xi8>
  return
}
// -----
func.func @bits_of_floats(%v: vector<6xf64>) {
  %0 = vector.reduction <or>, %v : vector<6xf64> into f64
  return
}
// -----
func.func @factors_of_two_lengths(%a: vector<3xi32>, %b: vector<4xi32>, %sum: i32) {
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %a, %b, %sum : vector<3xi32>, vector<4xi32> into i32
  return
}
// -----
func.func @load_with_gaps(%m: memref<8xf32, strided<[3]>>, %i: index) {
  %0 = vector.load %m[%i] : memref<8xf32, strided<[3]>>, vector<2xf32>
  return
}
// -----
func.func @write_along_a_broadcast(%m: memref<8xf32>, %v: vector<2xf32>, %i: index) {
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(i) -> (0)>} : vector<2xf32>, memref<8xf32>
  return
}
// -----
func.func @mask_of_another_shape(%v: vector<6xi8>, %lanes: vector<5xi1>) {
  %0 = vector.mask %lanes { vector.reduction <add>, %v : vector<6xi8> into i8 } : vector<5xi1> -> i8
  return
}
