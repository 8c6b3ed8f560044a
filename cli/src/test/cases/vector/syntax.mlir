// heddle opt --mlir-print-local-scope
func.func @moves(%x: f32, %row: vector<3xf32>, %tile: vector<2x3xf32>, %i: index) {
  %0 = vector.broadcast %x : f32 to vector<f32>
  %1 = vector.extract %tile[%i, 2] : f32 from vector<2x3xf32>
  %2 = vector.insert %row, %tile[1] : vector<3xf32> into vector<2x3xf32>
  %3 = vector.shuffle %tile, %tile [3, -1, 0] : vector<2x3xf32>, vector<2x3xf32>
  %4 = vector.interleave %row, %row : vector<3xf32> -> vector<6xf32>
  %5:2 = vector.deinterleave %4 : vector<6xf32> -> vector<3xf32>
  %6:3 = vector.to_elements %row : vector<3xf32>
  %7 = vector.from_elements %6#2, %x : vector<2x1xf32>
  %8 = vector.extract_strided_slice %tile {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x3xf32> to vector<2x2xf32>
  %9 = vector.insert_strided_slice %row, %tile {offsets = [1, 0], strides = [1]} : vector<3xf32> into vector<2x3xf32>
  %10 = vector.transpose %tile, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %11 = vector.shape_cast %tile : vector<2x3xf32> to vector<6xf32>
  %12 = vector.bitcast %row : vector<3xf32> to vector<12xi8>
  return
}
func.func @arithmetic(%x: f32, %row: vector<3xf32>, %square: vector<3x3xf32>, %lanes: vector<3xi1>) {
  %0 = vector.reduction <add>, %row, %x fastmath<reassoc> : vector<3xf32> into f32
  %1 = vector.multi_reduction <mul>, %square, %row [0] : vector<3x3xf32> to vector<3xf32>
  %2 = vector.outerproduct %row, %row, %square : vector<3xf32>, vector<3xf32>
  %3 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
                        iterator_types = ["parallel", "reduction"]} %square, %row, %row : vector<3x3xf32>, vector<3xf32> into vector<3xf32>
  %4:2 = vector.scan <maximumf>, %square, %row {inclusive = true, reduction_dim = 1} : vector<3x3xf32>, vector<3xf32>
  %5 = vector.mask %lanes { vector.reduction <minnumf>, %row : vector<3xf32> into f32 } : vector<3xi1> -> f32
  return
}
func.func @memory(%m: memref<?x8xf32>, %i: index, %x: f32, %row: vector<3xf32>, %lanes: vector<3xi1>) {
  %0 = vector.transfer_read %m[%i, %i], %x, %lanes {in_bounds = [true, false], permutation_map = affine_map<(a, b) -> (0, a)>} : memref<?x8xf32>, vector<5x3xf32>
  vector.transfer_write %row, %m[%i, %i] {in_bounds = [false]} : vector<3xf32>, memref<?x8xf32>
  %1 = vector.load %m[%i, %i] {alignment = 16, nontemporal = true} : memref<?x8xf32>, vector<2x4xf32>
  %2 = vector.step : vector<3xindex>
  %3 = vector.gather %m[%i, %i][%2], %lanes, %row : memref<?x8xf32>, vector<3xindex>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  vector.compressstore %m[%i, %i], %lanes, %row : memref<?x8xf32>, vector<3xi1>, vector<3xf32>
  vector.print %row : vector<3xf32> punctuation <comma>
  vector.print str "done"
  return
}
