// heddle opt --finalize-memref-to-llvm
memref.global "private" constant @table : memref<2xindex> = dense<[3, 4]>

func.func @access(%m: memref<?x4xf32, strided<[?, 1], offset: 2>>, %i: index) -> f32 {
  %x = memref.load %m[%i, %i] : memref<?x4xf32, strided<[?, 1], offset: 2>>
  return %x : f32
}

func.func @aligned() {
  %m = memref.alloc() {alignment = 64} : memref<f32>
  memref.dealloc %m : memref<f32>
  return
}
