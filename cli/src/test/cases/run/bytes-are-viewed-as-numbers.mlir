// heddle run
func.func @words(%bytes: memref<16xi8>) -> memref<2xf32> {
  %c4 = arith.constant 4 : index
  %words = memref.view %bytes[%c4][] : memref<16xi8> to memref<2xf32>
  return %words : memref<2xf32>
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %bytes = memref.alloca() : memref<16xi8>
  %words = func.call @words(%bytes) : (memref<16xi8>) -> memref<2xf32>
  %one = arith.constant 1.0 : f32
  memref.store %one, %words[%c1] : memref<2xf32>
  %seen = vector.load %bytes[%c8] : memref<16xi8>, vector<4xi8>
  vector.print %seen : vector<4xi8>
  return
}
