// heddle opt --stage-functions=width=256
// Both exponentials share one kernel. The load of x is repeated, and the product is kept.
func.func @f(%a: memref<1000xf32>, %b: memref<1000xf32>) attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1000 = arith.constant 1000 : index
  scf.for %i = %c0 to %c1000 step %c1 {
    %x = memref.load %a[%i] : memref<1000xf32>
    %first = math.exp %x : f32
    %product = arith.mulf %first, %x : f32
    %second = math.exp %product : f32
    %sum = arith.addf %second, %product : f32
    memref.store %sum, %b[%i] : memref<1000xf32>
  }
  return
}
