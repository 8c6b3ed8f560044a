// heddle opt --convert-scf-to-cf
func.func @f(%n: index, %a: f32, %b: f32) -> f32 {
  %r = scf.index_switch %n -> f32
  case 4294967296 {
    scf.yield %a : f32
  }
  default {
    scf.yield %b : f32
  }
  return %r : f32
}
