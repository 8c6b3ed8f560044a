// heddle opt
func.func private @external(i32 {app.unit = "m"}, f32) -> (i32 {app.unit = "s"}) attributes {no_inline}
func.func nested @curry(%f: (i32, f32) -> i32) -> ((i32, f32) -> i32) {
  %g = func.constant @external : (i32, f32) -> i32
  func.return %g : (i32, f32) -> i32
}
func.func @apply(%f: (i32) -> (i32, i32), %x: i32 {app.id}) -> i32 {
  %r:2 = func.call_indirect %f(%x) : (i32) -> (i32, i32)
  return %r#1 : i32
}
