// heddle opt
func.func @f() {
  builtin.module @inner {}
  return
}
