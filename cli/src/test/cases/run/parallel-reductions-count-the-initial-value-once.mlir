// heddle run --threads 1
// heddle run --threads 2
// heddle run --threads 7
func.func @sum(%from: index, %to: index, %rows: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %init = arith.constant dense<[100, 200]> : vector<2xindex>
  %r = scf.parallel (%i, %j) = (%from, %c0) to (%to, %rows) step (%c3, %c1) init (%init) -> vector<2xindex> {
    %v = vector.from_elements %i, %c1 : vector<2xindex>
    scf.reduce(%v : vector<2xindex>) {
    ^bb0(%a: vector<2xindex>, %b: vector<2xindex>):
      %s = arith.addi %a, %b : vector<2xindex>
      scf.reduce.return %s : vector<2xindex>
    }
  }
  vector.print %r : vector<2xindex>
  return
}

func.func @main() {
  %cm4 = arith.constant -4 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %c9 = arith.constant 9 : index
  %c100000 = arith.constant 100000 : index
  func.call @sum(%c5, %c5, %c2) : (index, index, index) -> ()
  func.call @sum(%c5, %c2, %c2) : (index, index, index) -> ()
  func.call @sum(%c0, %c9, %c0) : (index, index, index) -> ()
  func.call @sum(%cm4, %c9, %c1) : (index, index, index) -> ()
  func.call @sum(%c1, %c100000, %c2) : (index, index, index) -> ()
  return
}
