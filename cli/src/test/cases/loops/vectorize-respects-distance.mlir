// heddle opt --vectorize-loops=width=256
// A value comes back after eight iterations in the first loop, but after seven in the second.
func.func @f(%a: memref<1032xf32>) attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %c1024 = arith.constant 1024 : index
  scf.for %i = %c0 to %c1024 step %c1 {
    %v = memref.load %a[%i] : memref<1032xf32>
    %w = arith.mulf %v, %v : f32
    %later = arith.addi %i, %c8 : index
    memref.store %w, %a[%later] : memref<1032xf32>
  }
  scf.for %i = %c0 to %c1024 step %c1 {
    %v = memref.load %a[%i] : memref<1032xf32>
    %w = arith.mulf %v, %v : f32
    %later = arith.addi %i, %c7 : index
    memref.store %w, %a[%later] : memref<1032xf32>
  }
  return
}
