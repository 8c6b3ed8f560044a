// heddle opt --lower-vector --canonicalize
func.func @moves() -> (vector<3x2xi8>, vector<2x6xi8>, vector<2x2x3xi8>, vector<2x3xi1>) {
  %tile = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
  %sevens = arith.constant dense<7> : vector<2x3xi8>
  %turned = vector.transpose %tile, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  %woven = vector.interleave %tile, %sevens : vector<2x3xi8> -> vector<2x6xi8>
  %twice = vector.broadcast %tile : vector<2x3xi8> to vector<2x2x3xi8>
  %top = vector.constant_mask [1, 3] : vector<2x3xi1>
  return %turned, %woven, %twice, %top : vector<3x2xi8>, vector<2x6xi8>, vector<2x2x3xi8>, vector<2x3xi1>
}
func.func @scans() -> (vector<2x3xi8>, vector<2xi8>) {
  %tile = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
  %start = arith.constant dense<[10, 20]> : vector<2xi8>
  %0:2 = vector.scan <add>, %tile, %start {inclusive = false, reduction_dim = 1} : vector<2x3xi8>, vector<2xi8>
  return %0#0, %0#1 : vector<2x3xi8>, vector<2xi8>
}
// 2^24 + 1 is no f32, so the results show when the accumulator is added: last, and then first.
func.func @order_of_additions() -> (vector<2xf32>, vector<2xf32>) {
  %matrix = arith.constant dense<1.0> : vector<2x2xf32>
  %ones = arith.constant dense<1.0> : vector<2xf32>
  %large = arith.constant dense<16777216.0> : vector<2xf32>
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
                        iterator_types = ["parallel", "reduction"]} %matrix, %ones, %large : vector<2x2xf32>, vector<2xf32> into vector<2xf32>
  %1 = vector.contract {indexing_maps = [affine_map<(k, i) -> (k, i)>, affine_map<(k, i) -> (k)>, affine_map<(k, i) -> (i)>],
                        iterator_types = ["reduction", "parallel"]} %matrix, %ones, %large : vector<2x2xf32>, vector<2xf32> into vector<2xf32>
  return %0, %1 : vector<2xf32>, vector<2xf32>
}
