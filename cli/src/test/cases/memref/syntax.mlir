// heddle opt
memref.global "private" constant @table : memref<2xi32> = dense<[3, 5]> {alignment = 16}
memref.global @scratch : memref<4xf32> = uninitialized
memref.global @elsewhere : memref<f64>
func.func @buffers(%n: index, %x: f32) {
  %heap = memref.alloc(%n) {alignment = 64} : memref<?xf32>
  %grown = memref.realloc %heap : memref<?xf32> to memref<32xf32>
  %table = memref.get_global @table : memref<2xi32>
  memref.store %x, %grown[%n] {nontemporal = true} : memref<32xf32>
  memref.prefetch %grown[%n], write, locality<2>, data : memref<32xf32>
  %old = memref.atomic_rmw addf %x, %grown[%n] : (f32, memref<32xf32>) -> f32
  %seen = memref.generic_atomic_rmw %grown[%n] : memref<32xf32> {
  ^bb0(%current: f32):
    memref.atomic_yield %x : f32
  }
  %kept = memref.alloca_scope -> f32 {
    %cell = memref.alloca() : memref<f32>
    %value = memref.load %cell[] : memref<f32>
    memref.alloca_scope.return %value : f32
  }
  memref.dma_start %grown[%n], %grown[%n], %n, %table[%n], %n, %n : memref<32xf32>, memref<32xf32>, memref<2xi32>
  memref.dma_wait %table[%n], %n : memref<2xi32>
  memref.dealloc %grown : memref<32xf32>
  return
}
func.func @views(%m: memref<6x8xf32>, %bytes: memref<64xi8>, %i: index) {
  %row = memref.subview %m[%i, 2] [1, 3] [1, 2] : memref<6x8xf32> to memref<3xf32, strided<[2], offset: ?>>
  %flipped = memref.transpose %m (r, c) -> (c, r) : memref<6x8xf32> to memref<8x6xf32, strided<[1, 8]>>
  %flat = memref.collapse_shape %m [[0, 1]] : memref<6x8xf32> into memref<48xf32>
  %cube = memref.expand_shape %flat [[0, 1, 2]] output_shape [2, 4, 6] : memref<48xf32> into memref<2x4x6xf32>
  %words = memref.view %bytes[%i][%i] : memref<64xi8> to memref<?xi32>
  %tail = memref.reinterpret_cast %m to offset: [8], sizes: [%i], strides: [1] : memref<6x8xf32> to memref<?xf32, strided<[1], offset: 8>>
  %parts:6 = memref.extract_strided_metadata %m : memref<6x8xf32> -> memref<f32>, index, index, index, index, index
  return
}
