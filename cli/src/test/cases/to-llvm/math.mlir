// heddle opt --convert-math-to-llvm
func.func @intrinsicsAndLibrary(%x: f32, %n: i32) -> (f32, i32) {
  %exp = math.exp %x fastmath<afn> : f32
  %root = math.cbrt %exp : f32
  %zeros = math.ctlz %n : i32
  return %root, %zeros : f32, i32
}
