// heddle run
func.func @main() {
  vector.print str "never\n"
  %t = arith.constant dense<1.0> : tensor<2xf32>
  return
}
