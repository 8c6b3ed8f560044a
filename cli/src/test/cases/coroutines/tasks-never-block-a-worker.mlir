// heddle opt --lower-async
func.func private @join(%t: !async.token) {
  async.runtime.await %t : !async.token
  return
}
func.func @f(%t: !async.token, %n: index) {
  %done = async.execute {
    %scratch = memref.alloca(%n) : memref<?xindex>
    %callee = func.constant @join : (!async.token) -> ()
    func.call_indirect %callee(%t) : (!async.token) -> ()
    func.call @use(%scratch) : (memref<?xindex>) -> ()
    async.yield
  }
  return
}
func.func private @use(memref<?xindex>)
