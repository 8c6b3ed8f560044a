// heddle run
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %m = memref.alloc() : memref<4xindex>
  %tile = memref.reinterpret_cast %m to offset: [2], sizes: [8], strides: [1] : memref<4xindex> to memref<8xindex, strided<[1], offset: 2>>
  scf.for %i = %c0 to %c8 step %c1 {
    memref.store %i, %tile[%i] : memref<8xindex, strided<[1], offset: 2>>
    vector.print %i : index
  }
  return
}
