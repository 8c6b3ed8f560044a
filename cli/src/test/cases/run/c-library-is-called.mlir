// heddle run
func.func private @cbrt(f64) -> f64
func.func private @toupper(i32) -> i32

func.func @main() {
  %x = arith.constant 8.0 : f64
  %root = func.call @cbrt(%x) : (f64) -> f64
  vector.print %root : f64
  %a = arith.constant 97 : i32
  %upper = func.call @toupper(%a) : (i32) -> i32
  vector.print %upper : i32
  return
}
