// heddle run --threads 1
// heddle run --threads 2
// heddle run --threads 7
async.func @several(%n: i128) -> (!async.value<i128>, !async.value<vector<2x2xf16>>, !async.value<memref<?xf32>>, !async.value<!async.token>) {
  %c3 = arith.constant 3 : index
  %t = async.execute {
    async.yield
  }
  async.await %t : !async.token
  %v = arith.constant dense<1.5> : vector<2x2xf16>
  %m = memref.alloc(%c3) : memref<?xf32>
  async.return %n, %v, %m, %t : i128, vector<2x2xf16>, memref<?xf32>, !async.token
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %n = arith.constant -170141183460469231731687303715884105728 : i128
  %r:4 = async.call @several(%n) : (i128) -> (!async.value<i128>, !async.value<vector<2x2xf16>>, !async.value<memref<?xf32>>, !async.value<!async.token>)
  %t = async.execute (%r#1 as %v: !async.value<vector<2x2xf16>>, %r#2 as %m: !async.value<memref<?xf32>>) {
    vector.print %v : vector<2x2xf16>
    %size = memref.dim %m, %c0 : memref<?xf32>
    vector.print %size : index
    async.yield
  }
  async.await %t : !async.token
  %inner = async.await %r#3 : !async.value<!async.token>
  async.await %inner : !async.token
  %back = async.await %r#0 : !async.value<i128>
  vector.print %back : i128
  return
}
