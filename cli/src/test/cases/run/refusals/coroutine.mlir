// heddle run
func.func @main() {
  %id = async.coro.id
  return
}
