// heddle opt --convert-async-to-llvm
func.func @wait(%token: !async.token) {
  async.await %token : !async.token
  return
}
