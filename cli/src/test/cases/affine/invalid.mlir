// heddle opt --split-input-file
func.func @square_of_a_counter(%m: memref<?xf32>) {
  affine.for %i = 0 to 8 {
    %square = arith.muli %i, %i : index
    %x = affine.load %m[%square] : memref<?xf32>
  }
  return
}
// -----
func.func @counter_as_symbol() {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to %i {
    }
  }
  return
}
// -----
func.func @bound_without_min(%n: index) {
  affine.for %i = 0 to affine_map<()[n] -> (n, 8)>()[%n] {
  }
  return
}
// -----
func.func @malformed_definition_further_down(%m: memref<?xf32>) {
  affine.for %i = 0 to 8 {
    %x = affine.load %m[%size] : memref<?xf32>
    %size = "memref.dim"() : () -> index
  }
  return
}
