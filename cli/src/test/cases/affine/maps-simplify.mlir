// heddle opt --canonicalize --mlir-print-local-scope
func.func @tiles(%m: memref<?x?xindex>, %n: index) {
  affine.for %tile = 0 to %n step 8 {
    affine.for %i = 0 to min affine_map<() -> (8, 12)>() {
      %k = affine.apply affine_map<(t, i) -> (t + i)>(%tile, %i)
      %low = affine.min affine_map<(k, n) -> (k, n, k)>(%k, %n)
      affine.store %low, %m[%k floordiv 8, %i mod 8] : memref<?x?xindex>
    }
  }
  return
}
func.func @empty_loops(%a: f32, %b: f32) -> (f32, f32) {
  %never = affine.for %i = 5 to 5 iter_args(%x = %a) -> f32 {
    affine.yield %b : f32
  }
  %thrice = affine.for %i = 0 to 3 iter_args(%x = %a) -> f32 {
    affine.yield %b : f32
  }
  return %never, %thrice : f32, f32
}
func.func @round_trip(%i: index, %n: index) -> index {
  %d:3 = affine.delinearize_index %i into (%n, 6) : index, index, index
  %j = affine.linearize_index [%d#0, %d#1, %d#2] by (%n, 6) : index
  return %j : index
}
func.func @negative_constant() -> (index, index) {
  %i = arith.constant -7 : index
  %d:2 = affine.delinearize_index %i into (3) : index, index
  return %d#0, %d#1 : index, index
}
