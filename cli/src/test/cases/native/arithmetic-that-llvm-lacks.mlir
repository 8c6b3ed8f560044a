// heddle run
func.func @compute(%wide: i128, %bases: vector<2x2xi32>, %powers: vector<2x2xi32>, %x: f32, %small: vector<3xf8E4M3FN>, %brain: vector<2xbf16>) {
  vector.print %wide : i128
  %zero = arith.subi %wide, %wide : i128
  vector.print %zero : i128
  %raised = math.ipowi %bases, %powers : vector<2x2xi32>
  vector.print %raised : vector<2x2xi32>
  %xs = vector.broadcast %x : f32 to vector<2x2xf32>
  %scaled = math.fpowi %xs, %powers : vector<2x2xf32>, vector<2x2xi32>
  vector.print %scaled : vector<2x2xf32>
  %roots = math.cbrt %scaled : vector<2x2xf32>
  vector.print %roots : vector<2x2xf32>
  %fused = vector.fma %small, %small, %small : vector<3xf8E4M3FN>
  vector.print %fused : vector<3xf8E4M3FN>
  %sum = vector.reduction <add>, %fused : vector<3xf8E4M3FN> into f8E4M3FN
  vector.print %sum : f8E4M3FN
  %third = arith.divf %brain, %brain : vector<2xbf16>
  %product = arith.mulf %brain, %brain : vector<2xbf16>
  %both = arith.addf %third, %product : vector<2xbf16>
  vector.print %both : vector<2xbf16>
  return
}

func.func @main() {
  %wide = arith.constant -170141183460469231731687303715884105728 : i128
  %bases = arith.constant dense<[[3, -1], [2, 0]]> : vector<2x2xi32>
  %powers = arith.constant dense<[[5, -3], [-1, 0]]> : vector<2x2xi32>
  %x = arith.constant 8.0 : f32
  %small = arith.constant dense<[1.5, -0.25, 7.0]> : vector<3xf8E4M3FN>
  %brain = arith.constant dense<[1.703125, -300.0]> : vector<2xbf16>
  call @compute(%wide, %bases, %powers, %x, %small, %brain)
      : (i128, vector<2x2xi32>, vector<2x2xi32>, f32, vector<3xf8E4M3FN>, vector<2xbf16>) -> ()
  return
}
