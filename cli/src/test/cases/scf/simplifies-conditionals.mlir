// heddle opt --allow-unregistered-dialect --canonicalize
func.func @adjacent(%c: i1) -> f32 {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %a = scf.if %c -> f32 {
    %hot = "app.hot"() : () -> f32
    scf.yield %hot : f32
  } else {
    %cold = "app.cold"() : () -> f32
    scf.yield %cold : f32
  }
  scf.if %not {
    "app.log"(%a) : (f32) -> ()
  }
  return %a : f32
}

func.func @nested(%c: i1, %d: i1) {
  scf.if %c {
    scf.if %d {
      "app.both"() : () -> ()
    }
  }
  return
}

func.func @knows_its_condition(%c: i1, %x: f32, %y: f32) -> f32 {
  %r = scf.if %c -> f32 {
    "app.log"(%c) : (i1) -> ()
    scf.yield %x : f32
  } else {
    scf.yield %y : f32
  }
  return %r : f32
}

func.func @known_case(%x: f32, %y: f32) -> f32 {
  %c7 = arith.constant 7 : index
  %r = scf.index_switch %c7 -> f32
  case 7 {
    %inner = scf.execute_region -> f32 {
      scf.yield %x : f32
    }
    scf.yield %inner : f32
  }
  default {
    scf.yield %y : f32
  }
  return %r : f32
}
