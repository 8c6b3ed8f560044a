// heddle opt --lower-async
func.func private @join(%t: !async.token) {
  async.runtime.await %t : !async.token
  return
}
func.func @f(%t: !async.token) {
  %callee = func.constant @join : (!async.token) -> ()
  %done = async.execute {
    func.call @through(%callee, %t) : ((!async.token) -> (), !async.token) -> ()
    async.yield
  }
  return
}
func.func private @through(%callee: (!async.token) -> (), %t: !async.token) {
  func.call_indirect %callee(%t) : (!async.token) -> ()
  return
}
