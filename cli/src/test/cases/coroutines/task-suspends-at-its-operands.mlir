// heddle opt --async-to-async-runtime
func.func @scale(%after: !async.token, %input: !async.value<f32>, %by: f32) -> f32 {
  %done, %scaled = async.execute [%after, %after] (%input as %x: !async.value<f32>) -> !async.value<f32> {
    %y = arith.mulf %x, %by : f32
    async.yield %y : f32
  }
  %result = async.await %scaled : !async.value<f32>
  return %result : f32
}
