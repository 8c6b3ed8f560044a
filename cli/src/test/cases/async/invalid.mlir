// heddle opt --split-input-file
func.func @yields_another_type(%x: f32) {
  %done, %later = async.execute -> !async.value<i32> {
    async.yield %x : f32
  }
  return
}
// -----
async.func private @fetch(index) -> !async.token
func.func @passes_too_little() {
  %done = async.call @fetch() : () -> !async.token
  return
}
// -----
func.func @adds_no_reference(%token: !async.token) {
  async.runtime.add_ref %token {count = 0} : !async.token
  return
}
