// Filters a 1028x1028 f32 image with a 5x5 window 20 times, rows in parallel.
func.func @kernel(%image: memref<1028x1028xf32>, %taps: memref<5x5xf32>, %out: memref<1024x1024xf32>) {
  %c0 = arith.constant 0 : index
  %c20 = arith.constant 20 : index
  %c1 = arith.constant 1 : index
  %c1024 = arith.constant 1024 : index
  %c5 = arith.constant 5 : index
  %c0_f32 = arith.constant 0.0 : f32
  scf.for %pass = %c0 to %c20 step %c1 {
    scf.parallel (%y) = (%c0) to (%c1024) step (%c1) {
      scf.for %x = %c0 to %c1024 step %c1 {
        %sum = scf.for %dy = %c0 to %c5 step %c1 iter_args(%s = %c0_f32) -> (f32) {
          %row = scf.for %dx = %c0 to %c5 step %c1 iter_args(%t = %s) -> (f32) {
            %yy = arith.addi %y, %dy : index
            %xx = arith.addi %x, %dx : index
            %v = memref.load %image[%yy, %xx] : memref<1028x1028xf32>
            %w = memref.load %taps[%dy, %dx] : memref<5x5xf32>
            %p = arith.mulf %v, %w : f32
            %u = arith.addf %t, %p : f32
            scf.yield %u : f32
          }
          scf.yield %row : f32
        }
        memref.store %sum, %out[%y, %x] : memref<1024x1024xf32>
      }
    }
  }
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1028 = arith.constant 1028 : index
  %c1 = arith.constant 1 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c40503 = arith.constant 40503 : index
  %c9 = arith.constant 9 : index
  %c13 = arith.constant 13 : index
  %c5 = arith.constant 5 : index
  %c40505 = arith.constant 40505 : index
  %c1024 = arith.constant 1024 : index
  %c40507 = arith.constant 40507 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %image = memref.alloc() : memref<1028x1028xf32>
  scf.for %i = %c0 to %c1028 step %c1 {
    scf.for %j = %c0 to %c1028 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40503 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %w = arith.index_cast %t : index to i32
      %v = arith.sitofp %w : i32 to f32
      memref.store %v, %image[%i, %j] : memref<1028x1028xf32>
    }
  }
  %taps = memref.alloc() : memref<5x5xf32>
  scf.for %i = %c0 to %c5 step %c1 {
    scf.for %j = %c0 to %c5 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40505 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %w = arith.index_cast %t : index to i32
      %v = arith.sitofp %w : i32 to f32
      memref.store %v, %taps[%i, %j] : memref<5x5xf32>
    }
  }
  %out = memref.alloc() : memref<1024x1024xf32>
  scf.for %i = %c0 to %c1024 step %c1 {
    scf.for %j = %c0 to %c1024 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40507 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %w = arith.index_cast %t : index to i32
      %v = arith.sitofp %w : i32 to f32
      memref.store %v, %out[%i, %j] : memref<1024x1024xf32>
    }
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%image, %taps, %out) : (memref<1028x1028xf32>, memref<5x5xf32>, memref<1024x1024xf32>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %i = %c0 to %c1024 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %hash1 = scf.for %j = %c0 to %c1024 step %c1 iter_args(%seen1 = %seen0) -> (i64) {
      %v = memref.load %out[%i, %j] : memref<1024x1024xf32>
      %bits = arith.bitcast %v : f32 to i32
      %w = arith.extui %bits : i32 to i64
      %p = arith.muli %seen1, %c31_i64 : i64
      %q = arith.addi %p, %w : i64
      scf.yield %q : i64
    }
    scf.yield %hash1 : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %image : memref<1028x1028xf32>
  memref.dealloc %taps : memref<5x5xf32>
  memref.dealloc %out : memref<1024x1024xf32>
  return
}
func.func private @rtclock() -> f64
