// heddle opt --insert-bounds-checks --canonicalize --loop-invariant-code-motion --version-loops --canonicalize
// The inner loop's bound comes from memory, so it gets a guard of its own in the fast copy.
func.func @ragged(%ends: memref<64xi32>, %values: memref<4096xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.for %i = %c0 to %c64 step %c1 {
    %end = memref.load %ends[%i] : memref<64xi32>
    %to = arith.index_cast %end : i32 to index
    scf.for %k = %c0 to %to step %c1 {
      memref.store %x, %values[%k] : memref<4096xf32>
    }
  }
  return
}
