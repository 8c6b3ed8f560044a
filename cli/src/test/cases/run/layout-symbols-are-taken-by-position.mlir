// heddle run
!padded = memref<2x3xf32, affine_map<(i, j)[pitch, start] -> (i * pitch + j + start)>>

func.func @main() {
  %c3 = arith.constant 3 : index
  %c10 = arith.constant 10 : index
  %h3 = func.call @hide(%c3) : (index) -> index
  %h10 = func.call @hide(%c10) : (index) -> index
  %m = memref.alloc()[%h10, %h3] : !padded
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : !padded -> memref<f32>, index, index, index, index, index
  vector.print %offset : index
  vector.print %strides#0 : index
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
