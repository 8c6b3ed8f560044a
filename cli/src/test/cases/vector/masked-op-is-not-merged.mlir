// heddle opt --cse
func.func @sums(%v: vector<4xi32>, %lanes: vector<4xi1>) -> (i32, i32) {
  %all = vector.reduction <add>, %v : vector<4xi32> into i32
  %some = vector.mask %lanes { vector.reduction <add>, %v : vector<4xi32> into i32 } : vector<4xi1> -> i32
  return %all, %some : i32, i32
}
