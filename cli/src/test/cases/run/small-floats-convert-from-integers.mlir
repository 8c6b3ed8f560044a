// heddle run
func.func @main() {
  %c300 = arith.constant 300 : index
  %h300 = func.call @hide(%c300) : (index) -> index
  %n = arith.index_cast %h300 : index to i16
  %half = arith.sitofp %n : i16 to f16
  %brain = arith.uitofp %n : i16 to bf16
  vector.print %half : f16
  vector.print %brain : bf16
  %row = vector.broadcast %n : i16 to vector<4xi16>
  %halves = arith.sitofp %row : vector<4xi16> to vector<4xf16>
  vector.print %halves : vector<4xf16>
  %back = arith.fptosi %halves : vector<4xf16> to vector<4xi32>
  vector.print %back : vector<4xi32>
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
