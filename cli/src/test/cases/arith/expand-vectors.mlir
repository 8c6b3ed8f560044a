// heddle opt --arith-expand --emulate-small-floats --canonicalize --cse
func.func @floor(%x: vector<4xi32>) -> (vector<4xi32>, vector<4xi32>) {
  %c7 = arith.constant dense<7> : vector<4xi32>
  %c8 = arith.constant dense<8> : vector<4xi32>
  %0 = arith.floordivsi %x, %c7 : vector<4xi32>
  %1 = arith.floordivsi %x, %c8 : vector<4xi32>
  return %0, %1 : vector<4xi32>, vector<4xi32>
}
func.func @scaled(%x: vector<4xf4E2M1FN>, %scale: vector<4xf32>) -> vector<4xbf16> {
  %0 = arith.scaling_extf %x, %scale : vector<4xf4E2M1FN>, vector<4xf32> to vector<4xbf16>
  return %0 : vector<4xbf16>
}
