// heddle opt --expand-strided-metadata --canonicalize
func.func @column(%m: memref<?x8xf32>, %first: index, %rows: index) -> memref<?xf32, strided<[16], offset: ?>> {
  %view = memref.subview %m[%first, 3] [%rows, 1] [2, 1] : memref<?x8xf32> to memref<?xf32, strided<[16], offset: ?>>
  return %view : memref<?xf32, strided<[16], offset: ?>>
}

func.func @padded() -> memref<2x3xf32, strided<[4, 1], offset: 1>> {
  %m = memref.alloc() : memref<2x3xf32, strided<[4, 1], offset: 1>>
  return %m : memref<2x3xf32, strided<[4, 1], offset: 1>>
}
