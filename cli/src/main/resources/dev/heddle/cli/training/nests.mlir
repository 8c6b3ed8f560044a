// Multiplies two matrices, and adds up the result: affine loops and structured ops.
func.func @main() {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<4x4xf32>
  %c = memref.alloc() : memref<4x4xf32>
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 4 {
      %place = affine.apply affine_map<(i, j) -> (i * 4 + j)>(%i, %j)
      %whole = arith.index_cast %place : index to i32
      %x = arith.sitofp %whole : i32 to f32
      affine.store %x, %a[%i, %j] : memref<4x4xf32>
    }
  }
  linalg.fill ins(%zero : f32) outs(%c : memref<4x4xf32>)
  linalg.matmul ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>) outs(%c : memref<4x4xf32>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<4x4xf32>) outs(%c : memref<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    %larger = arith.maximumf %x, %y : f32
    linalg.yield %larger : f32
  }
  %trace = affine.for %i = 0 to 4 iter_args(%sum = %zero) -> f32 {
    %x = affine.load %c[%i, %i] : memref<4x4xf32>
    %next = arith.addf %sum, %x : f32
    affine.yield %next : f32
  }
  vector.print %trace : f32
  return
}
