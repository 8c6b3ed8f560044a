// heddle opt --pack-panels=width=256 --interchange-loops
func.func @f(%a: memref<256x256xf32>, %b: memref<256x256xf32>, %c: memref<256x256xf32>) attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c256 = arith.constant 256 : index
  scf.for %i = %c0 to %c256 step %c1 {
    scf.for %j = %c0 to %c256 step %c1 {
      scf.for %k = %c0 to %c256 step %c1 {
        %x = memref.load %a[%i, %k] : memref<256x256xf32>
        %y = memref.load %b[%j, %k] : memref<256x256xf32>
        %old = memref.load %c[%i, %j] : memref<256x256xf32>
        %new = math.fma %x, %y, %old : f32
        memref.store %new, %c[%i, %j] : memref<256x256xf32>
      }
    }
  }
  return
}
