// heddle run
func.func @main() {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %tag = memref.alloc() : memref<1xi32>
  memref.dma_wait %tag[%c0], %c8 : memref<1xi32>
  return
}
