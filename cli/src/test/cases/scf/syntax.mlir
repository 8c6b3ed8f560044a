// heddle opt --allow-unregistered-dialect
func.func @loops(%n: index, %byte: i8, %x: f32, %t: tensor<?xf32>) {
  %sum = scf.for %i = %n to %n step %n iter_args(%partial = %x) -> f32 {
    scf.yield %partial : f32
  } {app.hot}
  scf.for unsigned %i = %byte to %byte step %byte : i8 {
  }
  %last = scf.while (%i = %n) : (index) -> f32 {
    %more = "app.more"(%i) : (index) -> i1
    scf.condition(%more) %x : f32
  } do {
  ^bb0(%seen: f32):
    scf.yield %n : index
  } attributes {app.hot}
  %total = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %b : f32
    }
  }
  scf.forall (%i, %j) = (0, 0) to (8, %n) step (1, 1) {
  } {mapping = [#gpu.block<y>, #gpu.thread<linear_dim_0>]}
  %filled = scf.forall (%i) = (%n) to (8) step (2) shared_outs(%out = %t) -> tensor<?xf32> {
  }
  return
}

func.func @choices(%c: i1, %n: index) {
  scf.if %c {
  }
  %picked = scf.index_switch %n -> index
  case -1 {
    scf.yield %n : index
  }
  default {
    %kept = scf.execute_region -> index no_inline {
      scf.yield %n : index
    }
    scf.yield %kept : index
  }
  return
}
