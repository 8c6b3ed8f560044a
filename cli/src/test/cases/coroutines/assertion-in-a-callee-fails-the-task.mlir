// heddle opt --async-to-async-runtime
func.func private @checked(%ok: i1, %x: i32) -> i32 {
  cf.assert %ok, "refused"
  return %x : i32
}
func.func @f(%ok: i1, %x: i32) -> i32 {
  %done = async.execute {
    %unused = func.call @checked(%ok, %x) : (i1, i32) -> i32
    async.yield
  }
  %y = func.call @checked(%ok, %x) : (i1, i32) -> i32
  return %y : i32
}
