// heddle opt --split-input-file
func.func @returns(%x: f32) -> i32 {
  return %x : f32
}
// -----
func.func private @callee(i32)
func.func @caller(%x: i64) {
  call @callee(%x) : (i64) -> ()
  return
}
// -----
func.func @missing() {
  call @nowhere() : () -> ()
  return
}
// -----
func.func private @unprefixed(i32 {unit = 1})
// -----
func.func @empty() {}
