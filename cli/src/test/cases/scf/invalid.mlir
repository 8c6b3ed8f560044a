// heddle opt --split-input-file
func.func @yields_another_type(%n: index, %x: f32) {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    scf.yield %i : index
  }
  return
}
// -----
func.func @result_without_else(%c: i1) {
  %r = scf.if %c -> i1 {
    scf.yield %c : i1
  }
  return
}
// -----
func.func @forwards_too_little(%c: i1) {
  scf.while : () -> () {
    scf.condition(%c)
  } do {
  ^bb0(%missing: i1):
    scf.yield
  }
  return
}
// -----
func.func @bounds_of_another_rank(%n: index) {
  scf.forall (%i, %j) in (%n) {
  }
  return
}
// -----
func.func @mapping_of_another_rank() {
  scf.forall (%i, %j) in (2, 2) {
  } {mapping = [#gpu.thread<x>]}
  return
}
