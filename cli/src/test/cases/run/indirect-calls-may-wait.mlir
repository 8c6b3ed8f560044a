// heddle run
!unary = (vector<2xf32>) -> vector<2xf32>

func.func @twice(%v: vector<2xf32>) -> vector<2xf32> {
  %done, %sum = async.execute -> !async.value<vector<2xf32>> {
    %r = arith.addf %v, %v : vector<2xf32>
    async.yield %r : vector<2xf32>
  }
  %r = async.await %sum : !async.value<vector<2xf32>>
  return %r : vector<2xf32>
}

func.func @same(%v: vector<2xf32>) -> vector<2xf32> {
  return %v : vector<2xf32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %h2 = func.call @hide(%c2) : (index) -> index
  %twice = func.constant @twice : !unary
  %same = func.constant @same : !unary
  %v = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  scf.for %i = %c0 to %h2 step %c1 {
    %first = arith.cmpi eq, %i, %c0 : index
    %f = arith.select %first, %twice, %same : !unary
    %r = func.call_indirect %f(%v) : !unary
    vector.print %r : vector<2xf32>
  }
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
