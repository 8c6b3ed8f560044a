// heddle run --threads 1
// The loop is vectorised, as it may run very often. Element 21 has a subscript out of bounds: the
// fault names its load, and exactly the elements before it have been stored.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c20 = arith.constant 20 : index
  %c21 = arith.constant 21 : index
  %c64 = arith.constant 64 : index
  %many = arith.constant 100000000 : index
  %stray = arith.constant 64 : i32
  %table = memref.alloc() : memref<64xf32>
  %places = memref.alloc() : memref<64xi32>
  %out = memref.alloc() : memref<64xf32>
  memref.store %stray, %places[%c21] : memref<64xi32>
  %done = async.execute {
    scf.for %run = %c0 to %many step %c1 {
      scf.for %i = %c0 to %c64 step %c1 {
        %place = memref.load %places[%i] : memref<64xi32>
        %j = arith.index_cast %place : i32 to index
        %x = memref.load %table[%j] : memref<64xf32>
        %y = math.exp %x : f32
        memref.store %y, %out[%i] : memref<64xf32>
      }
    }
    async.yield
  }
  async.runtime.await %done : !async.token
  %pair = vector.load %out[%c20] : memref<64xf32>, vector<2xf32>
  vector.print %pair : vector<2xf32>
  async.await %done : !async.token
  return
}
