// heddle opt --outline-tasks
func.func @f(%after: !async.token, %input: !async.value<index>, %captured: index) -> !async.value<index> {
  %c2 = arith.constant 2 : index
  %t, %v = async.execute [%after] (%input as %x: !async.value<index>) -> !async.value<index> {
    %sum = arith.addi %x, %captured : index
    %twice = arith.muli %sum, %c2 : index
    async.yield %twice : index
  }
  return %v : !async.value<index>
}
