// heddle opt --async-runtime-ref-counting --async-runtime-ref-counting-opt
func.func private @next(!async.token) -> !async.token
func.func @edges(%a: !async.token, %b: !async.token, %c: i1) -> (!async.token, !async.token) {
  cf.cond_br %c, ^join(%a, %a : !async.token, !async.token), ^join(%a, %b : !async.token, !async.token)
^join(%x: !async.token, %y: !async.token):
  %z = arith.select %c, %x, %y : !async.token
  return %z, %z : !async.token, !async.token
}
func.func @carried(%head: !async.token, %other: !async.token, %n: index, %c: i1) -> !async.token {
  %tail = scf.for %i = %n to %n step %n iter_args(%t = %head) -> !async.token {
    %u = scf.if %c -> !async.token {
      %later = func.call @next(%t) : (!async.token) -> !async.token
      scf.yield %later : !async.token
    } else {
      scf.yield %other : !async.token
    }
    scf.yield %u : !async.token
  }
  return %tail : !async.token
}
