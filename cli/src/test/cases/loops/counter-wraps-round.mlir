// heddle run
// The counter wraps past its limit: 50, -106, -6, 94, ... It first stops at 126.
func.func @main() {
  %first = arith.constant 50 : i8
  %limit = arith.constant 120 : i8
  %step = arith.constant 100 : i8
  %last = scf.while (%i = %first) : (i8) -> i8 {
    %more = arith.cmpi slt, %i, %limit : i8
    scf.condition(%more) %i : i8
  } do {
  ^bb0(%i: i8):
    %next = arith.addi %i, %step : i8
    scf.yield %next : i8
  }
  vector.print %last : i8
  return
}
