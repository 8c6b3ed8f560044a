// heddle run --threads 1
// heddle run --threads 2
// heddle run --threads 7
func.func @show(%i: index) {
  %c0 = arith.constant 0 : index
  %c25000 = arith.constant 25000 : index
  %rest = arith.remui %i, %c25000 : index
  %round = arith.cmpi eq, %rest, %c0 : index
  scf.if %round {
    vector.print %i : index
  }
  return
}

func.func @main() {
  %c100000 = arith.constant 100000 : index
  %h100000 = func.call @hide(%c100000) : (index) -> index
  scf.forall (%i) in (%h100000) {
    func.call @show(%i) : (index) -> ()
  }
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
