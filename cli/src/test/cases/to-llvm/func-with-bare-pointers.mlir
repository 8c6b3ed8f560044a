// heddle opt --convert-func-to-llvm=use-bare-ptr-memref-call-conv
func.func @same(%m: memref<4xf32>) -> memref<4xf32> {
  return %m : memref<4xf32>
}

func.func private @dynamicStays(memref<?xf32>)
