// heddle run --threads 1
// heddle run --threads 2
// heddle run --threads 7
func.func @wait(%t: !async.token) {
  async.await %t : !async.token
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %never = async.runtime.create : !async.token
  %group = async.create_group %c3 : !async.group
  scf.for %i = %c0 to %c2 step %c1 {
    %t = async.execute {
      func.call @wait(%never) : (!async.token) -> ()
      async.yield
    }
    %rank = async.add_to_group %t, %group : !async.token
  }
  async.await_all %group
  return
}
