// heddle opt --split-input-file
func.func @inner_sizes_differ(%a: memref<2x3xf32>, %b: memref<5x2xf32>, %c: memref<2x2xf32>) {
  linalg.matmul ins(%a, %b : memref<2x3xf32>, memref<5x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
// -----
func.func @loop_without_extent(%m: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} outs(%m : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}
// -----
func.func @value_of_another_type(%m: memref<4xf32>, %x: f64) {
  linalg.fill ins(%x : f64) outs(%m : memref<4xf32>)
  return
}
