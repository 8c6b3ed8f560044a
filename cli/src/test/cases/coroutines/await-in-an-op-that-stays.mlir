// heddle opt --async-to-async-runtime
func.func @f(%t: !async.token) {
  %done = async.execute {
    affine.for %i = 0 to 4 {
      async.await %t : !async.token
    }
    async.yield
  }
  return
}
