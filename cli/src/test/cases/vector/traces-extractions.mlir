// heddle opt --canonicalize
func.func @through_moves(%tile: vector<2x3xf32>, %x: f32) -> (f32, f32) {
  %set = vector.insert %x, %tile[0, 2] : f32 into vector<2x3xf32>
  %turned = vector.transpose %set, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %flat = vector.shape_cast %turned : vector<3x2xf32> to vector<6xf32>
  %inserted = vector.extract %flat[4] : f32 from vector<6xf32>
  %other = vector.extract %flat[3] : f32 from vector<6xf32>
  return %inserted, %other : f32, f32
}
func.func @not_past_an_unknown_subscript(%row: vector<3xf32>, %x: f32, %i: index) -> f32 {
  %set = vector.insert %x, %row[%i] : f32 into vector<3xf32>
  %0 = vector.extract %set[1] : f32 from vector<3xf32>
  return %0 : f32
}
func.func @into_constants() -> vector<2xi8> {
  %table = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
  %right = vector.extract_strided_slice %table {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x3xi8> to vector<2x2xi8>
  %0 = vector.extract %right[1] : vector<2xi8> from vector<2x2xi8>
  return %0 : vector<2xi8>
}
func.func @stretched_copies_keep_their_cast(%column: vector<2x1xi8>) -> vector<2x2x3xi8> {
  %0 = vector.broadcast %column : vector<2x1xi8> to vector<3x2x2xi8>
  %1 = vector.shape_cast %0 : vector<3x2x2xi8> to vector<2x2x3xi8>
  return %1 : vector<2x2x3xi8>
}
