// heddle opt --peel-boundaries
// Only the first and the last iteration have a neighbour that is clamped.
func.func @f(%a: memref<256xf32>, %b: memref<256xf32>) attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c255 = arith.constant 255 : index
  %c256 = arith.constant 256 : index
  scf.for %i = %c0 to %c256 step %c1 {
    %before = arith.subi %i, %c1 : index
    %after = arith.addi %i, %c1 : index
    %left = arith.maxsi %before, %c0 : index
    %right = arith.minsi %after, %c255 : index
    %x = memref.load %a[%left] : memref<256xf32>
    %y = memref.load %a[%right] : memref<256xf32>
    %sum = arith.addf %x, %y : f32
    memref.store %sum, %b[%i] : memref<256xf32>
  }
  return
}
