// heddle opt --lower-to-llvm --split-input-file
func.func @tensor(%t: tensor<4xf32>) {
  return
}

// -----
func.func @device() -> index {
  %id = gpu.thread_id x
  return %id : index
}

// -----
func.func @dma(%from: memref<4xf32>, %to: memref<4xf32, 1>, %tag: memref<1xi32>, %i: index) {
  memref.dma_start %from[%i], %to[%i], %i, %tag[%i] : memref<4xf32>, memref<4xf32, 1>, memref<1xi32>
  return
}

// -----
func.func @cast(%x: f32) -> i64 {
  %bits = builtin.unrealized_conversion_cast %x : f32 to i64
  return %bits : i64
}
