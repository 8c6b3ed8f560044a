// heddle opt --unroll-short-loops --replace-scalars
// Once the taps are written out, they are loaded in front of the loop, and the sum is stored once.
func.func @f(%x: memref<66xf32>, %taps: memref<2xf32>, %y: memref<64xf32>) attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c64 = arith.constant 64 : index
  scf.for %i = %c0 to %c64 step %c1 {
    scf.for %k = %c0 to %c2 step %c1 {
      %at = arith.addi %i, %k : index
      %v = memref.load %x[%at] : memref<66xf32>
      %w = memref.load %taps[%k] : memref<2xf32>
      %old = memref.load %y[%i] : memref<64xf32>
      %new = math.fma %v, %w, %old : f32
      memref.store %new, %y[%i] : memref<64xf32>
    }
  }
  return
}
