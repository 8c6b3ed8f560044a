// heddle opt --mlir-print-op-generic --mlir-print-local-scope
func.func @f(%a: memref<2x3xi8>, %b: memref<4x3xi8>, %c: memref<2x4xi32>, %d: memref<2x4xf32>) {
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>]
      {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : memref<2x3xi8>, memref<4x3xi8>) outs(%c : memref<2x4xi32>)
  linalg.copy ins(%c : memref<2x4xi32>) outs(%d : memref<2x4xf32>)
  return
}
