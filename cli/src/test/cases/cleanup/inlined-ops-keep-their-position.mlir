// heddle opt --inline --mlir-print-debuginfo --mlir-print-local-scope
func.func private @divide(%a: i32, %b: i32) -> i32 {
  %quotient = arith.divsi %a, %b : i32
  return %quotient : i32
}

func.func @main(%a: i32, %b: i32) -> i32 {
  %result = call @divide(%a, %b) : (i32, i32) -> i32
  return %result : i32
}
