// heddle opt --unroll-and-jam=width=0
// Four rows share each element of the vector, and each keeps the order of its own sum.
func.func @f(%a: memref<64x64xf32>, %x: memref<64xf32>, %y: memref<64xf32>) attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  %zero = arith.constant 0.0 : f32
  scf.for %i = %c0 to %c64 step %c1 {
    %dot = scf.for %k = %c0 to %c64 step %c1 iter_args(%s = %zero) -> f32 {
      %u = memref.load %a[%i, %k] : memref<64x64xf32>
      %v = memref.load %x[%k] : memref<64xf32>
      %t = math.fma %u, %v, %s : f32
      scf.yield %t : f32
    }
    memref.store %dot, %y[%i] : memref<64xf32>
  }
  return
}
