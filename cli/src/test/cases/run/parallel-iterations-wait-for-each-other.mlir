// heddle run --threads 1
// heddle run --threads 2
// heddle run --threads 7
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c999 = arith.constant 999 : index
  %c1000 = arith.constant 1000 : index
  %gate = async.runtime.create : !async.token
  %sum = scf.parallel (%i) = (%c0) to (%c1000) step (%c1) init (%c0) -> index {
    %isLast = arith.cmpi eq, %i, %c999 : index
    scf.if %isLast {
      async.runtime.set_available %gate : !async.token
    }
    async.await %gate : !async.token
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      %s = arith.addi %a, %b : index
      scf.reduce.return %s : index
    }
  }
  vector.print %sum : index
  return
}
