// heddle opt --allow-unregistered-dialect --canonicalize=region-simplify=aggressive
// The successors of an unknown terminator merge only if that needs no new argument.
func.func @same(%x: i32) -> i32 {
  "x.choose"()[^left, ^right] : () -> ()
^left:
  return %x : i32
^right:
  return %x : i32
}
func.func @different(%x: i32, %y: i32) -> i32 {
  "x.choose"()[^left, ^right] : () -> ()
^left:
  return %x : i32
^right:
  return %y : i32
}
