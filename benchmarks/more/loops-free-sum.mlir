// Takes 60000 dot products of 16384 f32 elements in any order. All sums are exact.
func.func @kernel(%a: memref<16384xf32>, %b: memref<76384xf32>, %out: memref<60000xf32>) {
  %c0 = arith.constant 0 : index
  %c60000 = arith.constant 60000 : index
  %c1 = arith.constant 1 : index
  %c16384 = arith.constant 16384 : index
  %c0_f32 = arith.constant 0.0 : f32
  scf.parallel (%i) = (%c0) to (%c60000) step (%c1) {
    %dot = scf.for %j = %c0 to %c16384 step %c1 iter_args(%s = %c0_f32) -> (f32) {
      %k = arith.addi %i, %j : index
      %x = memref.load %a[%j] : memref<16384xf32>
      %y = memref.load %b[%k] : memref<76384xf32>
      %p = arith.mulf %x, %y : f32
      %t = arith.addf %s, %p fastmath<reassoc> : f32
      scf.yield %t : f32
    }
    memref.store %dot, %out[%i] : memref<60000xf32>
  }
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c16384 = arith.constant 16384 : index
  %c1 = arith.constant 1 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c977 = arith.constant 977 : index
  %c9 = arith.constant 9 : index
  %c13 = arith.constant 13 : index
  %c76384 = arith.constant 76384 : index
  %c1954 = arith.constant 1954 : index
  %c60000 = arith.constant 60000 : index
  %c2931 = arith.constant 2931 : index
  %c5 = arith.constant 5 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %a = memref.alloc() : memref<16384xf32>
  scf.for %j = %c0 to %c16384 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c977 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c13 : index
    %w = arith.index_cast %t : index to i32
    %v = arith.sitofp %w : i32 to f32
    memref.store %v, %a[%j] : memref<16384xf32>
  }
  %b = memref.alloc() : memref<76384xf32>
  scf.for %j = %c0 to %c76384 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c1954 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c13 : index
    %w = arith.index_cast %t : index to i32
    %v = arith.sitofp %w : i32 to f32
    memref.store %v, %b[%j] : memref<76384xf32>
  }
  %out = memref.alloc() : memref<60000xf32>
  scf.for %j = %c0 to %c60000 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c2931 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c13 : index
    %w = arith.index_cast %t : index to i32
    %v = arith.sitofp %w : i32 to f32
    memref.store %v, %out[%j] : memref<60000xf32>
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%a, %b, %out) : (memref<16384xf32>, memref<76384xf32>, memref<60000xf32>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %j = %c0 to %c60000 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %v = memref.load %out[%j] : memref<60000xf32>
    %bits = arith.bitcast %v : f32 to i32
    %w = arith.extui %bits : i32 to i64
    %p = arith.muli %seen0, %c31_i64 : i64
    %q = arith.addi %p, %w : i64
    scf.yield %q : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %a : memref<16384xf32>
  memref.dealloc %b : memref<76384xf32>
  memref.dealloc %out : memref<60000xf32>
  return
}
func.func private @rtclock() -> f64
