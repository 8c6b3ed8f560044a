// heddle opt --split-input-file
func.func @narrowing(%x: i32) {
  %0 = arith.extsi %x : i32 to i16
  return
}
// -----
func.func @lanes(%x: vector<4xi32>) {
  %0 = arith.sitofp %x : vector<4xi32> to vector<8xf32>
  return
}
// -----
func.func @mask(%c: vector<4xi1>, %x: f32) {
  %0 = arith.select %c, %x, %x : vector<4xi1>, f32
  return
}
// -----
func.func @scale(%x: f16, %s: vector<2xf32>) {
  %0 = arith.scaling_extf %x, %s : f16, vector<2xf32> to vector<2xf32>
  return
}
// -----
%0 = arith.constant 1 : ui8
