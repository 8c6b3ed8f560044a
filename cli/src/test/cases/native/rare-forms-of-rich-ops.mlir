// heddle run
%unused = arith.constant 1 : i32

memref.global "private" @table : memref<2x3xf32, strided<[3, 1]>> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]>

func.func @sum(%rows: index, %columns: index, %flat: memref<6xf32>) {
  affine.for %i = 0 to %rows {
    affine.for %j = 0 to %columns {
      %position = affine.linearize_index disjoint [%i, %j] by (%rows, %columns) : index
      %x = affine.load %flat[%position] : memref<6xf32>
      vector.print %x : f32
    }
  }
  return
}

func.func @total(%v: vector<6xf32>, %start: vector<f32>) -> vector<f32> {
  %wide = vector.shape_cast %v : vector<6xf32> to vector<2x3xf32>
  %tall = vector.shape_cast %v : vector<6xf32> to vector<3x2xf32>
  %total = vector.contract {
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> ()>],
    iterator_types = ["reduction", "reduction", "reduction"]
  } %wide, %tall, %start : vector<2x3xf32>, vector<3x2xf32> into vector<f32>
  return %total : vector<f32>
}

func.func @main() -> vector<f32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %table = memref.get_global @table : memref<2x3xf32, strided<[3, 1]>>
  %flat = memref.reinterpret_cast %table to offset: [0], sizes: [6], strides: [1] : memref<2x3xf32, strided<[3, 1]>> to memref<6xf32>
  call @sum(%c2, %c2, %flat) : (index, index, memref<6xf32>) -> ()
  %v = vector.load %flat[%c0] : memref<6xf32>, vector<6xf32>
  %start = arith.constant dense<9.0> : vector<f32>
  %total = call @total(%v, %start) : (vector<6xf32>, vector<f32>) -> vector<f32>
  return %total : vector<f32>
}
