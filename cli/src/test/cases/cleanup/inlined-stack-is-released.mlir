// heddle opt --inline
func.func private @use(memref<?xf32>)
func.func private @scratch(%n: index) {
  %buffer = memref.alloca(%n) : memref<?xf32>
  call @use(%buffer) : (memref<?xf32>) -> ()
  return
}

func.func @main(%n: index) {
  %c1 = arith.constant 1 : index
  call @scratch(%n) : (index) -> ()
  scf.for %i = %c1 to %n step %c1 {
    func.call @scratch(%i) : (index) -> ()
  }
  return
}

llvm.func @consume(!llvm.ptr)
llvm.func @frame(%n: i32) {
  %slot = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  llvm.call @consume(%slot) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func @spin(%n: i32) {
  llvm.br ^loop
^loop:
  llvm.call @frame(%n) : (i32) -> ()
  llvm.br ^loop
}
