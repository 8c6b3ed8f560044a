// heddle opt --allow-unregistered-dialect --canonicalize
func.func @runs_once_when_unsigned(%x: f32) -> f32 {
  %from = arith.constant 100 : i8
  %to = arith.constant 200 : i8
  %r = scf.for unsigned %i = %from to %to step %from iter_args(%a = %x) -> f32 : i8 {
    %b = "app.step"(%i, %a) : (i8, f32) -> f32
    scf.yield %b : f32
  }
  return %r : f32
}

func.func @never_runs_when_signed(%x: f32) -> f32 {
  %from = arith.constant 100 : i8
  %to = arith.constant 200 : i8
  %r = scf.for %i = %from to %to step %from iter_args(%a = %x) -> f32 : i8 {
    %b = "app.step"(%i, %a) : (i8, f32) -> f32
    scf.yield %b : f32
  }
  return %r : f32
}

func.func @swaps_equal_values(%m: index, %n: index, %x: f32) -> (f32, f32) {
  %r:2 = scf.for %i = %m to %n step %m iter_args(%a = %x, %b = %x) -> (f32, f32) {
    scf.yield %b, %a : f32, f32
  }
  return %r#0, %r#1 : f32, f32
}

func.func @swaps_different_values(%m: index, %n: index, %x: f32, %y: f32) -> f32 {
  %r:2 = scf.for %i = %m to %n step %m iter_args(%a = %x, %b = %y) -> (f32, f32) {
    scf.yield %b, %a : f32, f32
  }
  return %r#0 : f32
}

func.func @passes_an_invariant_and_a_duplicate(%x: f32, %scale: f32) -> f32 {
  %r:3 = scf.while (%a = %x, %s = %scale) : (f32, f32) -> (f32, f32, f32) {
    %more = "app.more"(%a, %s) : (f32, f32) -> i1
    scf.condition(%more) %a, %s, %a : f32, f32, f32
  } do {
  ^bb0(%a: f32, %s: f32, %again: f32):
    %b = "app.step"(%a, %s, %again) : (f32, f32, f32) -> f32
    scf.yield %b, %s : f32, f32
  }
  return %r#2 : f32
}

func.func @guards_its_step_by_its_condition(%x: f32) -> f32 {
  %r = scf.while (%a = %x) : (f32) -> f32 {
    %more, %delta = "app.probe"(%a) : (f32) -> (i1, f32)
    %next = scf.if %more -> f32 {
      %b = "app.step"(%delta) : (f32) -> f32
      scf.yield %b : f32
    } else {
      scf.yield %a : f32
    }
    scf.condition(%more) %next : f32
  } do {
  ^bb0(%a: f32):
    scf.yield %a : f32
  }
  return %r : f32
}

func.func @nest_with_a_flat_dimension(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%n, %c1) step (%c1, %c1) {
    scf.parallel (%k) = (%c1) to (%n) step (%c1) {
      "app.visit"(%i, %j, %k) : (index, index, index) -> ()
    }
  }
  scf.forall (%i, %j) in (%c1, %n) {
    "app.visit"(%i, %j) : (index, index) -> ()
  }
  return
}
