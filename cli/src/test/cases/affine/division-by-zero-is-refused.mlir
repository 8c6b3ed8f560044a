// heddle opt --lower-affine
func.func @f(%i: index) -> index {
  %q = affine.apply affine_map<(i) -> (i floordiv 0)>(%i)
  return %q : index
}
