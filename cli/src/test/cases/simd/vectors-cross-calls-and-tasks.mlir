// heddle run
// heddle run --threads 1
func.func @doubled(%v: vector<2x3xi32>, %n: index) -> (vector<2x3xi32>, vector<i32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %done = arith.cmpi eq, %n, %c0 : index
  cf.cond_br %done, ^last(%v : vector<2x3xi32>), ^again
^last(%w: vector<2x3xi32>):
  %corner = vector.extract %w[1, 2] : i32 from vector<2x3xi32>
  %one = vector.broadcast %corner : i32 to vector<i32>
  return %w, %one : vector<2x3xi32>, vector<i32>
^again:
  %twice = arith.addi %v, %v : vector<2x3xi32>
  %less = arith.subi %n, %c1 : index
  %r:2 = call @doubled(%twice, %less) : (vector<2x3xi32>, index) -> (vector<2x3xi32>, vector<i32>)
  cf.br ^last(%r#0 : vector<2x3xi32>)
}

async.func @negated(%later: !async.value<vector<200xf32>>) -> !async.value<vector<200xf32>> {
  %v = async.await %later : !async.value<vector<200xf32>>
  %r = arith.negf %v : vector<200xf32>
  return %r : vector<200xf32>
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %v = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %r:2 = call @doubled(%v, %c3) : (vector<2x3xi32>, index) -> (vector<2x3xi32>, vector<i32>)
  vector.print %r#0 : vector<2x3xi32>
  vector.print %r#1 : vector<i32>
  %token, %value = async.execute -> !async.value<vector<200xf32>> {
    %corner = vector.extract %r#0[0, 1] : i32 from vector<2x3xi32>
    %real = arith.sitofp %corner : i32 to f32
    %row = vector.broadcast %real : f32 to vector<200xf32>
    async.yield %row : vector<200xf32>
  }
  %later = async.call @negated(%value) : (!async.value<vector<200xf32>>) -> !async.value<vector<200xf32>>
  %row = async.await %later : !async.value<vector<200xf32>>
  %sum = vector.reduction <add>, %row : vector<200xf32> into f32
  vector.print %sum : f32
  return
}
