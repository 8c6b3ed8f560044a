// heddle opt --canonicalize
func.func @allocation(%n: index) -> (memref<?x?xf32>, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %m = memref.alloc(%c9, %n) : memref<?x?xf32>
  %rows = memref.dim %m, %c0 : memref<?x?xf32>
  %columns = memref.dim %m, %c1 : memref<?x?xf32>
  return %m, %rows, %columns : memref<?x?xf32>, index, index
}
func.func @window(%m: memref<8x8xf32>, %i: index) -> f32 {
  %c3 = arith.constant 3 : index
  %vague = memref.cast %m : memref<8x8xf32> to memref<?x?xf32>
  %row = memref.subview %vague[%c3, 0] [1, %c3] [1, 2] : memref<?x?xf32> to memref<?xf32, strided<[2], offset: ?>>
  %x = memref.load %row[%i] : memref<?xf32, strided<[2], offset: ?>>
  return %x : f32
}
func.func @window_out_of_bounds_stays_dynamic(%m: memref<8xf32>) -> memref<?xf32, strided<[1]>> {
  %c9 = arith.constant 9 : index
  %v = memref.subview %m[0] [%c9] [1] : memref<8xf32> to memref<?xf32, strided<[1]>>
  return %v : memref<?xf32, strided<[1]>>
}
