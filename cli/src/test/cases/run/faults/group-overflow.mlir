// heddle run
func.func @main() {
  %c1 = arith.constant 1 : index
  %group = async.create_group %c1 : !async.group
  %t = async.execute {
    async.yield
  }
  %first = async.add_to_group %t, %group : !async.token
  %second = async.add_to_group %t, %group : !async.token
  return
}
