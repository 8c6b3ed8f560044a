// heddle opt --convert-func-to-llvm
func.func private @external(memref<f32>) -> (i32, index) attributes {llvm.emit_c_interface}

func.func @defined(%m: memref<f32> {llvm.noalias}) -> index attributes {llvm.emit_c_interface} {
  %f = func.constant @external : (memref<f32>) -> (i32, index)
  %pair:2 = func.call_indirect %f(%m) : (memref<f32>) -> (i32, index)
  return %pair#1 : index
}
