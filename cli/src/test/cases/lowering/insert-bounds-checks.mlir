// heddle opt --insert-bounds-checks --canonicalize
func.func @f(%m: memref<?x4xf32>, %i: index) -> memref<2xf32, strided<[1], offset: ?>> {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %x = memref.load %m[%i, %c3] : memref<?x4xf32>
  %row = memref.subview %m[%i, 1][1, 2][1, 1] : memref<?x4xf32> to memref<2xf32, strided<[1], offset: ?>>
  memref.store %x, %row[%c1] : memref<2xf32, strided<[1], offset: ?>>
  return %row : memref<2xf32, strided<[1], offset: ?>>
}
