// heddle run
func.func @main() {
  %c5 = arith.constant 5 : index
  %c200 = arith.constant 200 : index
  %c4294967298 = arith.constant 4294967298 : index
  %h5 = func.call @hide(%c5) : (index) -> index
  %h200 = func.call @hide(%c200) : (index) -> index
  %h4294967298 = func.call @hide(%c4294967298) : (index) -> index
  %wide = arith.index_cast %h5 : index to i128
  cf.switch %wide : i128, [default: ^wrong, 5: ^bit, -1: ^wrong]
^bit:
  %bit = arith.index_cast %h5 : index to i1
  cf.switch %bit : i1, [default: ^wrong, 1: ^byte]
^byte:
  %byte = arith.index_cast %h200 : index to i8
  cf.switch %byte : i8, [default: ^wrong, -56: ^index]
^index:
  scf.index_switch %h4294967298
  case 2 {
    vector.print str "only the low half\n"
    scf.yield
  }
  case 4294967298 {
    vector.print str "all bits\n"
    scf.yield
  }
  default {
  }
  return
^wrong:
  vector.print str "wrong\n"
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
