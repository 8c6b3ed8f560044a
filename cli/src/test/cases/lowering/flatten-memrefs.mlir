// heddle opt --flatten-memrefs --canonicalize
func.func @f(%m: memref<8x4xf32>, %i: index) -> (f32, memref<8xf32, strided<[4], offset: 1>>) {
  %column = memref.subview %m[0, 1][8, 1][1, 1] : memref<8x4xf32> to memref<8xf32, strided<[4], offset: 1>>
  %x = memref.load %column[%i] : memref<8xf32, strided<[4], offset: 1>>
  return %x, %column : f32, memref<8xf32, strided<[4], offset: 1>>
}
