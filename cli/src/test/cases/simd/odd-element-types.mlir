// heddle run
func.func @bytes(%v: vector<3xi8>, %mask: vector<16xi1>, %long: vector<128xi1>) {
  %twelves = vector.bitcast %v : vector<3xi8> to vector<2xi12>
  vector.print %twelves : vector<2xi12>
  %unsigned = vector.bitcast %v : vector<3xi8> to vector<3xui8>
  vector.print %unsigned : vector<3xui8>
  %half = vector.bitcast %mask : vector<16xi1> to vector<1xf16>
  vector.print %half : vector<1xf16>
  %wide = vector.bitcast %long : vector<128xi1> to vector<1xi128>
  %parts = vector.bitcast %wide : vector<1xi128> to vector<4xi32>
  vector.print %parts : vector<4xi32>
  return
}

// Each partial sum rounds to f16, so the order shows.
func.func @halves(%v: vector<4xf16>) {
  %ordered = vector.reduction <add>, %v : vector<4xf16> into f16
  vector.print %ordered : f16
  %free = vector.reduction <add>, %v fastmath<reassoc> : vector<4xf16> into f16
  vector.print %free : f16
  return
}

func.func @main() {
  %v = arith.constant dense<[0x21, 0x43, 0xf5]> : vector<3xi8>
  %mask = vector.constant_mask [14] : vector<16xi1>
  %long = vector.constant_mask [67] : vector<128xi1>
  call @bytes(%v, %mask, %long) : (vector<3xi8>, vector<16xi1>, vector<128xi1>) -> ()
  %halves = arith.constant dense<[2048.0, 1.0, 0.0, 1.0]> : vector<4xf16>
  call @halves(%halves) : (vector<4xf16>) -> ()
  return
}
