// heddle opt --split-input-file
func.func @window_too_long(%m: memref<8xf32>) {
  %v = memref.subview %m[2] [4] [2] : memref<8xf32> to memref<4xf32, strided<[2], offset: 2>>
  return
}
// -----
func.func @window_of_another_layout(%m: memref<8x8xf32>) {
  %v = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<8x8xf32> to memref<2x2xf32>
  return
}
// -----
func.func @rows_with_gaps(%m: memref<2x3xf32, strided<[4, 1]>>) {
  %v = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[4, 1]>> into memref<6xf32, strided<[1]>>
  return
}
// -----
func.func @sizes_disagree(%m: memref<3xf32>) {
  %v = memref.cast %m : memref<3xf32> to memref<5xf32>
  return
}
// -----
func.func @too_few_subscripts(%m: memref<3x3xf32>, %i: index) {
  %v = memref.load %m[%i] : memref<3x3xf32>
  return
}
