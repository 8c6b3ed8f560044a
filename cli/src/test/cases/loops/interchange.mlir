// heddle opt --interchange-loops
// The first nest runs down columns. So does the second, but each element needs one up and right.
func.func @f(%a: memref<64x64xf32>, %b: memref<64x64xf32>) attributes {core.hot} {
  %c1 = arith.constant 1 : index
  %c63 = arith.constant 63 : index
  scf.for %j = %c1 to %c63 step %c1 {
    scf.for %i = %c1 to %c63 step %c1 {
      %v = memref.load %b[%i, %j] : memref<64x64xf32>
      memref.store %v, %a[%i, %j] : memref<64x64xf32>
    }
  }
  scf.for %j = %c1 to %c63 step %c1 {
    scf.for %i = %c1 to %c63 step %c1 {
      %below = arith.addi %i, %c1 : index
      %left = arith.subi %j, %c1 : index
      %v = memref.load %a[%below, %left] : memref<64x64xf32>
      memref.store %v, %a[%i, %j] : memref<64x64xf32>
    }
  }
  return
}
