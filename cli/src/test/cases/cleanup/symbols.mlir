// heddle opt --symbol-dce
memref.global "private" @used : memref<i32>
memref.global "private" @unused : memref<i32>
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
func.func private @named_by_attribute()
func.func @main() -> memref<i32> attributes {note.hooks = [{run = @named_by_attribute}]} {
  %global = memref.get_global @used : memref<i32>
  return %global : memref<i32>
}
