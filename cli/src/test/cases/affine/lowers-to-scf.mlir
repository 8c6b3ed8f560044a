// heddle opt --lower-affine
func.func @tile(%m: memref<?xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to %n step 16 {
    %end = affine.apply affine_map<(i) -> (i + 16)>(%i)
    affine.for %j = affine_map<(i) -> (i)>(%i) to min affine_map<(e)[n] -> (e, n)>(%end)[%n] {
      affine.if affine_set<(j) : (j mod 2 == 0)>(%j) {
        affine.store %x, %m[%j floordiv 2] : memref<?xf32>
      }
    }
  }
  return
}
func.func @sum(%m: memref<9xi32>) -> i32 {
  %sum = affine.parallel (%i) = (0) to (9) reduce ("addi") -> i32 {
    %x = affine.load %m[%i] : memref<9xi32>
    affine.yield %x : i32
  }
  return %sum : i32
}
func.func @digits(%i: index, %n: index) -> index {
  %same = affine.apply affine_map<(i) -> (i)>(%i)
  %digits:2 = affine.delinearize_index %same into (%n) : index, index
  %swapped = affine.linearize_index [%digits#1, %digits#0] by (5) : index
  return %swapped : index
}
