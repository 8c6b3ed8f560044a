// heddle run
// Each line gives the bits of one result three times: folded, from scalar code and from vector code.
func.func @show(%folded: f32, %scalar: f32, %lanes: vector<4xf32>) {
  %lane = vector.extract %lanes[2] : f32 from vector<4xf32>
  %all = vector.from_elements %folded, %scalar, %lane : vector<3xf32>
  %bits = arith.bitcast %all : vector<3xf32> to vector<3xi32>
  vector.print %bits : vector<3xi32>
  return
}
func.func @compare(%x: f32) attributes {no_inline} {
  %k = arith.constant 0.7 : f32
  %v = vector.broadcast %x : f32 to vector<4xf32>
  %0 = math.exp %k : f32
  %1 = math.exp %x : f32
  %2 = math.exp %v : vector<4xf32>
  call @show(%0, %1, %2) : (f32, f32, vector<4xf32>) -> ()
  %3 = math.log1p %k : f32
  %4 = math.log1p %x : f32
  %5 = math.log1p %v : vector<4xf32>
  call @show(%3, %4, %5) : (f32, f32, vector<4xf32>) -> ()
  %6 = math.erfc %k : f32
  %7 = math.erfc %x : f32
  %8 = math.erfc %v : vector<4xf32>
  call @show(%6, %7, %8) : (f32, f32, vector<4xf32>) -> ()
  %9 = math.powf %k, %k : f32
  %10 = math.powf %x, %x : f32
  %11 = math.powf %v, %v : vector<4xf32>
  call @show(%9, %10, %11) : (f32, f32, vector<4xf32>) -> ()
  return
}
func.func @main() {
  %x = arith.constant 0.7 : f32
  call @compare(%x) : (f32) -> ()
  return
}
