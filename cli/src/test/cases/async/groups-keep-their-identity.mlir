// heddle opt --canonicalize --cse
func.func @of_one_size(%n: index) -> (!async.group, !async.group) {
  %a = async.create_group %n : !async.group
  %b = async.create_group %n : !async.group
  return %a, %b : !async.group, !async.group
}

func.func @only_the_empty_one_goes() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %empty = async.create_group %c0 : !async.group
  async.await_all %empty
  %unfilled = async.create_group %c1 : !async.group
  async.await_all %unfilled
  return
}
