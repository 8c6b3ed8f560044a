// heddle run
#product = {
  indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
func.func @main() {
  %a = arith.constant dense<[[100, -100], [1, 2]]> : vector<2x2xi8>
  %start = arith.constant dense<5> : vector<2x2xi32>
  %whole = vector.contract #product %a, %a, %start : vector<2x2xi8>, vector<2x2xi8> into vector<2x2xi32>
  vector.print %whole : vector<2x2xi32>
  %lanes = vector.constant_mask [1, 2, 1] : vector<2x2x2xi1>
  %part = vector.mask %lanes { vector.contract #product %a, %a, %start : vector<2x2xi8>, vector<2x2xi8> into vector<2x2xi32> } : vector<2x2x2xi1> -> vector<2x2xi32>
  vector.print %part : vector<2x2xi32>
  return
}
