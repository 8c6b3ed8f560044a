// heddle run
// A large vector is changed in place only if nothing can read it afterwards.
func.func @show(%v: vector<100000xindex>) {
  %head = vector.extract_strided_slice %v {offsets = [0], sizes = [4], strides = [1]} : vector<100000xindex> to vector<4xindex>
  vector.print %head : vector<4xindex>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %n = arith.constant 100000 : index
  %step = vector.step : vector<100000xindex>
  %sums = scf.for %i = %c1 to %n step %c1 iter_args(%v = %step) -> vector<100000xindex> {
    %before = arith.subi %i, %c1 : index
    %a = vector.extract %v[%before] : index from vector<100000xindex>
    %sum = arith.addi %a, %i : index
    %w = vector.insert %sum, %v[%i] : index into vector<100000xindex>
    scf.yield %w : vector<100000xindex>
  }
  %changed = vector.insert %c7, %sums[0] : index into vector<100000xindex>
  %pair:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%new = %step, %old = %step) -> (vector<100000xindex>, vector<100000xindex>) {
    %w = vector.insert %c7, %new[%i] : index into vector<100000xindex>
    scf.yield %w, %new : vector<100000xindex>, vector<100000xindex>
  }
  call @show(%step) : (vector<100000xindex>) -> ()
  call @show(%sums) : (vector<100000xindex>) -> ()
  call @show(%changed) : (vector<100000xindex>) -> ()
  call @show(%pair#0) : (vector<100000xindex>) -> ()
  call @show(%pair#1) : (vector<100000xindex>) -> ()
  return
}
