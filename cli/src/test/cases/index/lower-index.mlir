// heddle opt --lower-index
func.func @f(%x: index, %y: ui32) -> (i1, index) {
  %bits = index.sizeof
  %wide = index.castu %y : ui32 to index
  %0 = index.floordivs %x, %wide
  %1 = index.cmp ult(%0, %bits)
  return %1, %0 : i1, index
}
