// heddle opt --convert-async-to-llvm --symbol-dce
func.func @pick(%which: i1, %a: !async.value<vector<8xf32>>, %b: !async.value<vector<8xf32>>) -> vector<8xf32> {
  %picked = scf.if %which -> !async.value<vector<8xf32>> {
    scf.yield %a : !async.value<vector<8xf32>>
  } else {
    scf.yield %b : !async.value<vector<8xf32>>
  }
  async.runtime.await %picked : !async.value<vector<8xf32>>
  %content = async.runtime.load %picked : !async.value<vector<8xf32>>
  return %content : vector<8xf32>
}
