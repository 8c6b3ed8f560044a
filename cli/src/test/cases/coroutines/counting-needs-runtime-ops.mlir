// heddle opt --async-runtime-ref-counting
// heddle opt --async-runtime-policy-based-ref-counting
func.func @f(%t: !async.token) {
  async.await %t : !async.token
  return
}
