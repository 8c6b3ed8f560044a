// heddle run
func.func @main() {
  %t = async.execute {
    %false = arith.constant false
    cf.assert %false, "lost"
    async.yield
  }
  return
}
