// heddle opt --lower-vector --canonicalize --cse
func.func @column_sums(%m: memref<500x16xf32>, %start: vector<16xf32>) -> vector<16xf32> {
  %c0 = arith.constant 0 : index
  %all = vector.load %m[%c0, %c0] : memref<500x16xf32>, vector<500x16xf32>
  %0 = vector.multi_reduction <add>, %all, %start [0] : vector<500x16xf32> to vector<16xf32>
  return %0 : vector<16xf32>
}
