// heddle opt --inline
func.func private @magnitude(%x: i32, %negative: i1) -> i32 {
  cf.cond_br %negative, ^flip, ^keep
^flip:
  %flipped = arith.xori %x, %x : i32
  return %flipped : i32
^keep:
  return %x : i32
}

func.func private @forever(%x: i32) {
  call @forever(%x) : (i32) -> ()
  return
}

func.func private @kept() attributes {no_inline} {
  return
}

async.func private @task() -> !async.token {
  return
}

func.func @main(%x: i32, %c: i1) -> (i32, !async.token) {
  %y = call @magnitude(%x, %c) : (i32, i1) -> i32
  call @forever(%y) : (i32) -> ()
  call @kept() : () -> ()
  %token = async.call @task() : () -> !async.token
  return %y, %token : i32, !async.token
}
