// Transposes a 2048x2048 f32 matrix 12 times, rows in parallel.
func.func @kernel(%a: memref<2048x2048xf32>, %out: memref<2048x2048xf32>) {
  %c0 = arith.constant 0 : index
  %c12 = arith.constant 12 : index
  %c1 = arith.constant 1 : index
  %c2048 = arith.constant 2048 : index
  scf.for %pass = %c0 to %c12 step %c1 {
    scf.parallel (%i) = (%c0) to (%c2048) step (%c1) {
      scf.for %j = %c0 to %c2048 step %c1 {
        %v = memref.load %a[%j, %i] : memref<2048x2048xf32>
        memref.store %v, %out[%i, %j] : memref<2048x2048xf32>
      }
    }
  }
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c2048 = arith.constant 2048 : index
  %c1 = arith.constant 1 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c40503 = arith.constant 40503 : index
  %c9 = arith.constant 9 : index
  %c13 = arith.constant 13 : index
  %c40505 = arith.constant 40505 : index
  %c5 = arith.constant 5 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %a = memref.alloc() : memref<2048x2048xf32>
  scf.for %i = %c0 to %c2048 step %c1 {
    scf.for %j = %c0 to %c2048 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40503 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %w = arith.index_cast %t : index to i32
      %v = arith.sitofp %w : i32 to f32
      memref.store %v, %a[%i, %j] : memref<2048x2048xf32>
    }
  }
  %out = memref.alloc() : memref<2048x2048xf32>
  scf.for %i = %c0 to %c2048 step %c1 {
    scf.for %j = %c0 to %c2048 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40505 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %w = arith.index_cast %t : index to i32
      %v = arith.sitofp %w : i32 to f32
      memref.store %v, %out[%i, %j] : memref<2048x2048xf32>
    }
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%a, %out) : (memref<2048x2048xf32>, memref<2048x2048xf32>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %i = %c0 to %c2048 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %hash1 = scf.for %j = %c0 to %c2048 step %c1 iter_args(%seen1 = %seen0) -> (i64) {
      %v = memref.load %out[%i, %j] : memref<2048x2048xf32>
      %bits = arith.bitcast %v : f32 to i32
      %w = arith.extui %bits : i32 to i64
      %p = arith.muli %seen1, %c31_i64 : i64
      %q = arith.addi %p, %w : i64
      scf.yield %q : i64
    }
    scf.yield %hash1 : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %a : memref<2048x2048xf32>
  memref.dealloc %out : memref<2048x2048xf32>
  return
}
func.func private @rtclock() -> f64
