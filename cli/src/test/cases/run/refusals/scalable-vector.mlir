// heddle run
func.func @main() {
  %v = arith.constant dense<1.0> : vector<[2]xf32>
  return
}
