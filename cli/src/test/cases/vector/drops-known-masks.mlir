// heddle opt --canonicalize
func.func @accesses(%m: memref<16xf32>, %other: vector<4xf32>, %i: index, %lanes: vector<4xi1>) -> (vector<4xf32>, vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %c9 = arith.constant 9 : index
  %all = vector.create_mask %c9 : vector<4xi1>
  %none = vector.create_mask %c0 : vector<4xi1>
  %0 = vector.maskedload %m[%i], %all, %other : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %m[%i], %none, %other : memref<16xf32>, vector<4xi1>, vector<4xf32>
  vector.mask %all { vector.transfer_write %other, %m[%c9] : vector<4xf32>, memref<16xf32> } : vector<4xi1>
  %step = vector.step : vector<4xindex>
  %1 = vector.gather %m[%i][%step], %lanes, %other : memref<16xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %0, %1 : vector<4xf32>, vector<4xf32>
}
