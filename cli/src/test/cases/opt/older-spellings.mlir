// heddle opt --keep-names
func private @external(i32) -> i32

func @old(%a: i32, %buffer: memref<4xf32>, %row: vector<4xf32>, %point: vector<f32>) -> i32 {
  %one = constant 1 : i32
  %first = constant 0 : index
  %callee = constant @external : (i32) -> i32
  %sum = std.addi %a, %one : i32
  %half = shift_right_signed %sum, %one : i32
  %less = cmpi "slt", %half, %one : i32
  %x = load %buffer[%first] : memref<4xf32>
  %all = splat %x : vector<4xf32>
  %pair = "vector.splat"(%x) : (f32) -> vector<2xf32>
  %lane = vector.extractelement %row[%a : i32] : vector<4xf32>
  %only = vector.extractelement %point[] : vector<f32>
  %changed = vector.insertelement %lane, %row[%first : index] : vector<4xf32>
  scf.if %less {
    %ignored = call @external(%a) : (i32) -> i32
  }
  cond_br %less, ^done(%sum : i32), ^otherwise
^otherwise:
  br ^done(%one : i32)
^done(%result: i32):
  return %result : i32
}
