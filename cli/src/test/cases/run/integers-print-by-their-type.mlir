// heddle run
func.func @main() {
  %cm1 = arith.constant -1 : index
  %hm1 = func.call @hide(%cm1) : (index) -> index
  %byte = arith.index_cast %hm1 : index to i8
  %unsigned = builtin.unrealized_conversion_cast %byte : i8 to ui8
  %wide = arith.index_cast %hm1 : index to i128
  %widest = builtin.unrealized_conversion_cast %wide : i128 to ui128
  %bit = arith.index_cast %hm1 : index to i1
  %row = vector.broadcast %byte : i8 to vector<2xi8>
  %unsignedRow = builtin.unrealized_conversion_cast %row : vector<2xi8> to vector<2xui8>
  vector.print %byte : i8
  vector.print %unsigned : ui8
  vector.print %bit : i1
  vector.print %hm1 : index
  vector.print %unsignedRow : vector<2xui8>
  vector.print %wide : i128
  vector.print %widest : ui128
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
