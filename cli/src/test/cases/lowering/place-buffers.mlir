// heddle opt --place-buffers
func.func private @in_c(memref<4xf32>)

func.func @f() {
  %passed = memref.alloca() : memref<4xf32>
  %private = memref.alloc() : memref<4xf32>
  memref.copy %private, %passed : memref<4xf32> to memref<4xf32>
  func.call @in_c(%passed) : (memref<4xf32>) -> ()
  return
}
