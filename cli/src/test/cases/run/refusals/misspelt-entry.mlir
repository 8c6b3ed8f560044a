// heddle run
func.func @mian() {
  return
}
