// heddle opt --async-func-to-async-runtime
async.func private @elsewhere(index) -> !async.token
async.func @poll(%n: index, %ok: i1, %cell: memref<index>) -> !async.token {
  %c1 = arith.constant 1 : index
  scf.for %i = %c1 to %n step %c1 {
    %t = async.call @elsewhere(%i) : (index) -> !async.token
    async.await %t : !async.token
    scf.for %j = %c1 to %i step %c1 {
      memref.store %j, %cell[] : memref<index>
    }
  }
  memref.alloca_scope {
    cf.assert %ok, "refused"
  }
  return
}
