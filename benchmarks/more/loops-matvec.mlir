// Multiplies a 1024x1024 f32 matrix and its transpose by a vector, 100 times, with sums in order.
func.func @kernel(%a: memref<1024x1024xf32>, %x: memref<1024xf32>, %out: memref<1024xf32>) {
  %c0 = arith.constant 0 : index
  %c100 = arith.constant 100 : index
  %c1 = arith.constant 1 : index
  %c1024 = arith.constant 1024 : index
  %c0_f32 = arith.constant 0.0 : f32
  scf.for %pass = %c0 to %c100 step %c1 {
    scf.for %i = %c0 to %c1024 step %c1 {
      %dot = scf.for %k = %c0 to %c1024 step %c1 iter_args(%s = %c0_f32) -> (f32) {
        %u = memref.load %a[%i, %k] : memref<1024x1024xf32>
        %w = memref.load %x[%k] : memref<1024xf32>
        %p = arith.mulf %u, %w : f32
        %t = arith.addf %s, %p : f32
        scf.yield %t : f32
      }
      memref.store %dot, %out[%i] : memref<1024xf32>
    }
    scf.for %j = %c0 to %c1024 step %c1 {
      scf.for %k = %c0 to %c1024 step %c1 {
        %u = memref.load %a[%k, %j] : memref<1024x1024xf32>
        %w = memref.load %x[%k] : memref<1024xf32>
        %old = memref.load %out[%j] : memref<1024xf32>
        %p = arith.mulf %u, %w : f32
        %t = arith.addf %old, %p : f32
        memref.store %t, %out[%j] : memref<1024xf32>
      }
    }
  }
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1024 = arith.constant 1024 : index
  %c1 = arith.constant 1 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c40503 = arith.constant 40503 : index
  %c9 = arith.constant 9 : index
  %c13 = arith.constant 13 : index
  %c1954 = arith.constant 1954 : index
  %c2931 = arith.constant 2931 : index
  %c5 = arith.constant 5 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %a = memref.alloc() : memref<1024x1024xf32>
  scf.for %i = %c0 to %c1024 step %c1 {
    scf.for %j = %c0 to %c1024 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40503 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %w = arith.index_cast %t : index to i32
      %v = arith.sitofp %w : i32 to f32
      memref.store %v, %a[%i, %j] : memref<1024x1024xf32>
    }
  }
  %x = memref.alloc() : memref<1024xf32>
  scf.for %j = %c0 to %c1024 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c1954 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c13 : index
    %w = arith.index_cast %t : index to i32
    %v = arith.sitofp %w : i32 to f32
    memref.store %v, %x[%j] : memref<1024xf32>
  }
  %out = memref.alloc() : memref<1024xf32>
  scf.for %j = %c0 to %c1024 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c2931 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c13 : index
    %w = arith.index_cast %t : index to i32
    %v = arith.sitofp %w : i32 to f32
    memref.store %v, %out[%j] : memref<1024xf32>
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%a, %x, %out) : (memref<1024x1024xf32>, memref<1024xf32>, memref<1024xf32>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %j = %c0 to %c1024 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %v = memref.load %out[%j] : memref<1024xf32>
    %bits = arith.bitcast %v : f32 to i32
    %w = arith.extui %bits : i32 to i64
    %p = arith.muli %seen0, %c31_i64 : i64
    %q = arith.addi %p, %w : i64
    scf.yield %q : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %a : memref<1024x1024xf32>
  memref.dealloc %x : memref<1024xf32>
  memref.dealloc %out : memref<1024xf32>
  return
}
func.func private @rtclock() -> f64
