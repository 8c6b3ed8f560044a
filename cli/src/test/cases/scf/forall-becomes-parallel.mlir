// heddle opt --allow-unregistered-dialect --scf-forall-to-parallel
func.func @f(%n: index) {
  scf.forall (%i, %j) = (1, %n) to (%n, 64) step (1, 8) {
    "app.visit"(%i, %j) : (index, index) -> ()
  } {mapping = [#gpu.block<x>, #gpu.thread<x>]}
  return
}
