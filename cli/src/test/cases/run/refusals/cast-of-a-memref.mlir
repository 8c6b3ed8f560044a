// heddle run
func.func @main() {
  %m = memref.alloc() : memref<4xi32>
  %f = arith.bitcast %m : memref<4xi32> to memref<4xf32>
  return
}
