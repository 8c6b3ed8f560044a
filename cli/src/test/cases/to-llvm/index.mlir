// heddle opt --convert-index-to-llvm
func.func @larger(%a: index, %b: index) -> i32 {
  %larger = index.maxu %a, %b
  %narrow = index.castu %larger : index to i32
  return %narrow : i32
}
