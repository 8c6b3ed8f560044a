// heddle opt --split-input-file
// LLVM's parameter attributes are checked on any function, by type only if LLVM has that type.
func.func private @memref(memref<f32> {llvm.noalias}) -> (index {llvm.signext})
// -----
func.func private @not_a_pointer(i32 {llvm.noalias})
// -----
async.func private @not_a_unit(memref<f32> {llvm.noalias = 1}) -> !async.token
// -----
func.func private @not_for_results() -> (!llvm.ptr {llvm.sret = i32})
