// heddle opt --pass-pipeline=builtin.module(func.func(canonicalize{top-down=false}),symbol-dce) --mlir-print-ir-after-all
func.func private @unused() {
  %0 = arith.constant 1 : i32
  return
}
module @untouched {
  func.func @inner() {
    %0 = arith.constant 1 : i32
    return
  }
}
