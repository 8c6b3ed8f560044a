// heddle opt --convert-vector-to-llvm
func.func @moves(%v: vector<2x4xf32>, %short: vector<2xf32>, %i: index) -> vector<3xf32> {
  %row = vector.extract %v[%i] : vector<4xf32> from vector<2x4xf32>
  %sum = vector.reduction <add>, %row : vector<4xf32> into f32
  vector.print %sum : f32
  %mixed = vector.shuffle %short, %row [0, 2, 5] : vector<2xf32>, vector<4xf32>
  return %mixed : vector<3xf32>
}
