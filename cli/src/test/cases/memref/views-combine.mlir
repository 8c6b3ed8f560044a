// heddle opt --canonicalize
func.func @reshapes(%m: memref<2x3x4xf32>) -> memref<6x4xf32> {
  %flat = memref.collapse_shape %m [[0, 1, 2]] : memref<2x3x4xf32> into memref<24xf32>
  %v = memref.expand_shape %flat [[0, 1]] output_shape [6, 4] : memref<24xf32> into memref<6x4xf32>
  return %v : memref<6x4xf32>
}
func.func @two_unknown_sizes_may_change(%m: memref<?x?xf32>, %n: index) -> memref<?x?xf32> {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %v = memref.expand_shape %flat [[0, 1]] output_shape [%n, %n] : memref<?xf32> into memref<?x?xf32>
  return %v : memref<?x?xf32>
}
func.func @transposes(%m: memref<2x3x4xf32>) -> memref<3x2x4xf32, strided<[4, 12, 1]>> {
  %a = memref.transpose %m (i, j, k) -> (j, k, i) : memref<2x3x4xf32> to memref<3x4x2xf32, strided<[4, 1, 12]>>
  %b = memref.transpose %a (i, j, k) -> (i, k, j) : memref<3x4x2xf32, strided<[4, 1, 12]>> to memref<3x2x4xf32, strided<[4, 12, 1]>>
  return %b : memref<3x2x4xf32, strided<[4, 12, 1]>>
}
func.func @unread_buffer(%x: f32) {
  %m = memref.alloc() : memref<f32>
  memref.store %x, %m[] : memref<f32>
  memref.dealloc %m : memref<f32>
  return
}
