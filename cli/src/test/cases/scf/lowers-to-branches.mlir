// heddle opt --allow-unregistered-dialect --convert-scf-to-cf
func.func @branch_in_loop(%n: index, %c: i1, %x: f32) -> f32 {
  %r = scf.for unsigned %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    %b = scf.if %c -> f32 {
      scf.yield %a : f32
    } else {
      scf.yield %x : f32
    }
    scf.yield %b : f32
  }
  return %r : f32
}

func.func @do_while(%x: f32) -> f32 {
  %r = scf.while (%a = %x) : (f32) -> f32 {
    %next, %more = "app.step"(%a) : (f32) -> (f32, i1)
    scf.condition(%more) %next : f32
  } do {
  ^bb0(%a: f32):
    scf.yield %a : f32
  }
  return %r : f32
}

func.func @reduction(%n: index) -> index {
  %r = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%n) -> index {
    scf.reduce(%j : index) {
    ^bb0(%partial: index, %next: index):
      %max = arith.maxsi %partial, %next : index
      scf.reduce.return %max : index
    }
  }
  return %r : index
}

func.func @inside_a_foreign_op(%n: index) {
  "app.scope"() ({
    scf.forall (%i) in (%n) {
      scf.index_switch %i
      case 3 {
        "app.third"() : () -> ()
        scf.yield
      }
      default {
      }
    }
    "app.end"() : () -> ()
  }) : () -> ()
  return
}
