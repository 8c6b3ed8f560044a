// heddle opt --convert-cf-to-llvm
func.func @branches(%flag: i32, %holds: i1, %i: index) -> index {
  cf.assert %holds, "must hold"
  cf.switch %flag : i32, [default: ^join(%i : index), 4: ^other]
^other:
  cf.cond_br %holds, ^join(%i : index), ^other
^join(%result: index):
  return %result : index
}
