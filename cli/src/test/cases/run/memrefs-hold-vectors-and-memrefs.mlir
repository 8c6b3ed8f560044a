// heddle run
memref.global @table : memref<2xmemref<4xvector<2xf32>>> = uninitialized

func.func @main() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c256 = arith.constant 256 : index
  %h0 = func.call @hide(%c0) : (index) -> index
  %h3 = func.call @hide(%c3) : (index) -> index
  %table = memref.get_global @table : memref<2xmemref<4xvector<2xf32>>>
  %rows = memref.alloc() {alignment = 256} : memref<4xvector<2xf32>>
  %pair = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  memref.store %pair, %rows[%c3] : memref<4xvector<2xf32>>
  memref.store %rows, %table[%c0] : memref<2xmemref<4xvector<2xf32>>>
  %copy = memref.alloc() : memref<2xmemref<4xvector<2xf32>>>
  memref.copy %table, %copy : memref<2xmemref<4xvector<2xf32>>> to memref<2xmemref<4xvector<2xf32>>>
  %same = memref.load %copy[%h0] : memref<2xmemref<4xvector<2xf32>>>
  %v = memref.load %same[%h3] : memref<4xvector<2xf32>>
  vector.print %v : vector<2xf32>
  %address = memref.extract_aligned_pointer_as_index %same : memref<4xvector<2xf32>> -> index
  %misalignment = arith.remui %address, %c256 : index
  vector.print %misalignment : index
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
