// heddle opt --mlir-print-local-scope
func.func @f(%m: memref<?x?xf32>, %tag: memref<1xi32>, %n: index, %zero: f32) {
  %sum = affine.for %i = max affine_map<()[n] -> (0, n - 64)>()[%n] to %n step 2 iter_args(%acc = %zero) -> f32 {
    %x = affine.load %m[%i floordiv 2, symbol(%n) - %i] : memref<?x?xf32>
    affine.if affine_set<(i)[n] : (n - i >= 1, i mod 3 == 0)>(%i)[%n] {
      %v = affine.vector_load %m[%i, 0] : memref<?x?xf32>, vector<4xf32>
      affine.vector_store %v, %m[0, %i] : memref<?x?xf32>, vector<4xf32>
    } else {
      affine.prefetch %m[%i + 8, 0], read, locality<3>, data : memref<?x?xf32>
    }
    affine.yield %x : f32
  }
  %product = affine.parallel (%i, %j) = (0, max(1, %n)) to (min(symbol(%n), 9), 20) step (1, 4) reduce ("mulf") -> f32 {
    %x = affine.load %m[%i, %i + %j - (%j floordiv 4) * 4] : memref<?x?xf32>
    affine.yield %x : f32
  }
  affine.dma_start %m[0, %n], %m[%n, 0], %tag[0], %n : memref<?x?xf32>, memref<?x?xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  %digits:3 = affine.delinearize_index %n into (%n, 7) : index, index, index
  %joined = affine.linearize_index disjoint [%digits#2, %digits#0] by (7, %n) : index
  return
}
