// heddle opt --lower-vector --split-input-file
func.func @reinterprets(%m: memref<8xf32>, %i: index, %v: vector<4xi32>) {
  vector.transfer_write %v, %m[%i] : vector<4xi32>, memref<8xf32>
  return
}
// -----
func.func @signed(%v: vector<2x2xsi8>, %start: si8) -> si8 {
  %0 = vector.multi_reduction <add>, %v, %start [0, 1] : vector<2x2xsi8> to si8
  return %0 : si8
}
// -----
func.func @scalable_stays(%v: vector<[4]xf32>) -> vector<2x[4]xf32> {
  %0 = vector.broadcast %v : vector<[4]xf32> to vector<2x[4]xf32>
  return %0 : vector<2x[4]xf32>
}
