// heddle run --threads 1
// heddle run --threads 2
// heddle run --threads 7
func.func @divide(%n: index) {
  %c1 = arith.constant 1 : index
  %q = arith.divui %c1, %n : index
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %failed = async.execute {
    func.call @divide(%c0) : (index) -> ()
    async.yield
  }
  %dependent = async.execute [%failed] {
    vector.print str "never\n"
    async.yield
  }
  async.runtime.await %dependent : !async.token
  %error = async.runtime.is_error %dependent : !async.token
  vector.print %error : i1
  return
}
