// heddle opt --canonicalize=test-convergence
func.func @ring_of_empty_blocks(%c: i1) {
  cf.cond_br %c, ^left, ^right
^left:
  cf.br ^right
^right:
  cf.br ^left
}
func.func @first_equal_case_wins(%flag: i8, %x: i32, %y: i32) -> i32 {
  cf.switch %flag : i8, [
    default: ^exit(%x : i32),
    1: ^exit(%x : i32),
    1: ^exit(%y : i32),
    -1: ^forward
  ]
^forward:
  cf.br ^exit(%y : i32)
^exit(%r: i32):
  return %r : i32
}
func.func @diamond(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^left, ^right
^left:
  cf.br ^exit(%x : i32)
^right:
  cf.br ^exit(%y : i32)
^exit(%r: i32):
  return %r : i32
}
