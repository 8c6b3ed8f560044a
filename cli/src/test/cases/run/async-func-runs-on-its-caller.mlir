// heddle run --threads 1
// heddle run --threads 2
// heddle run --threads 7
async.func @eager(%gate: !async.token) -> !async.token {
  vector.print str "callee\n"
  async.await %gate : !async.token
  vector.print str "callee again\n"
  async.return
}

func.func @main() {
  %gate = async.runtime.create : !async.token
  %t = async.call @eager(%gate) : (!async.token) -> !async.token
  vector.print str "caller\n"
  async.runtime.set_available %gate : !async.token
  return
}
