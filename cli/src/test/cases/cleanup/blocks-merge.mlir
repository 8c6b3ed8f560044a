// heddle opt --canonicalize=region-simplify=aggressive
func.func @alike(%c: i1, %a: i32, %b: i32, %m: memref<i32>) {
  cf.cond_br %c, ^left, ^right
^left:
  memref.store %a, %m[] : memref<i32>
  return
^right:
  memref.store %b, %m[] : memref<i32>
  return
}
