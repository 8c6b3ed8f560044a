// heddle run --entry answers
func.func @answers() -> (i1, f16, vector<2xf64>, !async.value<f32>) {
  %true = arith.constant true
  %half = arith.constant 1.5 : f16
  %zeros = arith.constant dense<-0.0> : vector<2xf64>
  %done, %value = async.execute -> !async.value<f32> {
    %x = arith.constant 2.5 : f32
    async.yield %x : f32
  }
  return %true, %half, %zeros, %value : i1, f16, vector<2xf64>, !async.value<f32>
}
