// heddle opt --distribute-loops --interchange-loops
// Column sums: clearing gets its own loop, so that the sums can run along rows.
func.func @f(%a: memref<512x512xf32>, %sums: memref<512xf32>) attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c512 = arith.constant 512 : index
  %zero = arith.constant 0.0 : f32
  scf.for %j = %c0 to %c512 step %c1 {
    memref.store %zero, %sums[%j] : memref<512xf32>
    scf.for %i = %c0 to %c512 step %c1 {
      %v = memref.load %a[%i, %j] : memref<512x512xf32>
      %old = memref.load %sums[%j] : memref<512xf32>
      %new = arith.addf %old, %v : f32
      memref.store %new, %sums[%j] : memref<512xf32>
    }
  }
  return
}
