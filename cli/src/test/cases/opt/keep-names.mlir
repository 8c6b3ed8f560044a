// heddle opt --keep-names
func.func @sum(%limit: index, %flag: i1) -> index {
  %zero = arith.constant 0 : index
  %7 = arith.constant 1 : index
  %both:2 = scf.for %i = %zero to %limit step %7 iter_args(%sum = %zero, %last = %zero) -> (index, index) {
    %next = arith.addi %sum, %i : index
    scf.yield %next, %i : index, index
  }
  // The loop's %next has gone out of scope, so neither needs a new name.
  %next = arith.addi %both#0, %both#1 : index
  arith.constant 5 : index
  cf.cond_br %flag, ^done(%next : index), ^otherwise
^otherwise:
  cf.br ^done(%zero : index)
^done(%result: index):
  return %result : index
}
