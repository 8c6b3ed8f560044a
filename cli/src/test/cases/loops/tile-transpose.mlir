// heddle opt --tile-loops
func.func @f(%a: memref<512x512xf32>, %b: memref<512x512xf32>) attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c512 = arith.constant 512 : index
  scf.for %i = %c0 to %c512 step %c1 {
    scf.for %j = %c0 to %c512 step %c1 {
      %v = memref.load %a[%j, %i] : memref<512x512xf32>
      memref.store %v, %b[%i, %j] : memref<512x512xf32>
    }
  }
  return
}
