// heddle run
func.func @main() {
  async.execute {
    %c0 = arith.constant 0 : i64
    %c1 = arith.constant 1 : i64
    %c3 = arith.constant 3 : i64
    %n = arith.constant 30000000 : i64
    %hash = scf.for %i = %c0 to %n step %c1 iter_args(%h = %c0) -> i64 : i64 {
      %tripled = arith.muli %h, %c3 : i64
      %next = arith.xori %tripled, %i : i64
      scf.yield %next : i64
    }
    async.execute {
      vector.print %hash : i64
      async.yield
    }
    async.yield
  }
  return
}
