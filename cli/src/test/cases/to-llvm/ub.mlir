// heddle opt --convert-ub-to-llvm
func.func @nothing(%never: i1) -> index {
  %poison = ub.poison : index
  cf.cond_br %never, ^dead, ^live
^dead:
  ub.unreachable
^live:
  return %poison : index
}
