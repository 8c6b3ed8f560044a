// heddle opt --convert-linalg-to-loops
func.func @convolve(%signal: memref<?xindex>, %taps: memref<3xindex>, %out: memref<?xindex>, %zero: index) {
  linalg.fill ins(%zero : index) outs(%out : memref<?xindex>)
  linalg.generic {
    indexing_maps = [affine_map<(i, k) -> (i + k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
    iterator_types = ["parallel", "reduction"]
  } ins(%signal, %taps : memref<?xindex>, memref<3xindex>) outs(%out : memref<?xindex>) {
  ^bb0(%x: index, %tap: index, %sum: index):
    %k = linalg.index 1 : index
    %weight = arith.addi %tap, %k : index
    %term = arith.muli %x, %weight : index
    %next = arith.addi %sum, %term : index
    linalg.yield %next : index
  }
  return
}
