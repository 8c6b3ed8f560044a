// heddle opt --canonicalize
func.func @f() -> (vector<2xf32>, f64, f64, f16, i16) {
  %powers = arith.constant dense<[1000.0, 0.0]> : vector<2xf32>
  %base = arith.constant -3.0 : f64
  %exponent = arith.constant 5.0 : f64
  %half = arith.constant -2.5 : f16
  %bits = arith.constant 96 : i16
  %0 = math.log10 %powers : vector<2xf32>
  %1 = math.powf %base, %exponent : f64
  %2 = math.sqrt %base : f64
  %3 = math.round %half : f16
  %4 = math.ctlz %bits : i16
  return %0, %1, %2, %3, %4 : vector<2xf32>, f64, f64, f16, i16
}
