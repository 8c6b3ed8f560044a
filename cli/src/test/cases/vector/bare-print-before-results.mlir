// heddle opt
func.func @main(%pair: vector<2xi8>) {
  vector.print
  %0 = vector.step : vector<2xindex>
  vector.print
  %1:2 = vector.to_elements %pair : vector<2xi8>
  return
}
