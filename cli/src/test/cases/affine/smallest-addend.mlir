// heddle opt
func.func private @f() attributes {map = affine_map<(i) -> (i + 9223372036854775807 + 1)>}
