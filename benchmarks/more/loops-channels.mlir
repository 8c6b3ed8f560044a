// Convolves 32 channels of 130x130 f32 with 32 filters of 3x3, four times, with the sum in memory.
func.func @kernel(%image: memref<32x130x130xf32>, %taps: memref<32x32x3x3xf32>, %out: memref<32x128x128xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %c128 = arith.constant 128 : index
  %c3 = arith.constant 3 : index
  scf.for %pass = %c0 to %c4 step %c1 {
    scf.parallel (%f) = (%c0) to (%c32) step (%c1) {
      scf.for %y = %c0 to %c128 step %c1 {
        scf.for %x = %c0 to %c128 step %c1 {
          scf.for %c = %c0 to %c32 step %c1 {
            scf.for %dy = %c0 to %c3 step %c1 {
              scf.for %dx = %c0 to %c3 step %c1 {
                %yy = arith.addi %y, %dy : index
                %xx = arith.addi %x, %dx : index
                %v = memref.load %image[%c, %yy, %xx] : memref<32x130x130xf32>
                %w = memref.load %taps[%f, %c, %dy, %dx] : memref<32x32x3x3xf32>
                %old = memref.load %out[%f, %y, %x] : memref<32x128x128xf32>
                %p = arith.mulf %v, %w : f32
                %u = arith.addf %old, %p : f32
                memref.store %u, %out[%f, %y, %x] : memref<32x128x128xf32>
              }
            }
          }
        }
      }
    }
  }
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c32 = arith.constant 32 : index
  %c1 = arith.constant 1 : index
  %c130 = arith.constant 130 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c40503 = arith.constant 40503 : index
  %c9 = arith.constant 9 : index
  %c13 = arith.constant 13 : index
  %c3 = arith.constant 3 : index
  %c40505 = arith.constant 40505 : index
  %c128 = arith.constant 128 : index
  %c40507 = arith.constant 40507 : index
  %c5 = arith.constant 5 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %image = memref.alloc() : memref<32x130x130xf32>
  scf.for %h = %c0 to %c32 step %c1 {
    scf.for %i = %c0 to %c130 step %c1 {
      scf.for %j = %c0 to %c130 step %c1 {
        %p = arith.muli %j, %c2654435761 : index
        %q = arith.muli %i, %c40503 : index
        %r = arith.addi %p, %q : index
        %s = arith.shrui %r, %c9 : index
        %t = arith.remui %s, %c13 : index
        %w = arith.index_cast %t : index to i32
        %v = arith.sitofp %w : i32 to f32
        memref.store %v, %image[%h, %i, %j] : memref<32x130x130xf32>
      }
    }
  }
  %taps = memref.alloc() : memref<32x32x3x3xf32>
  scf.for %g = %c0 to %c32 step %c1 {
    scf.for %h = %c0 to %c32 step %c1 {
      scf.for %i = %c0 to %c3 step %c1 {
        scf.for %j = %c0 to %c3 step %c1 {
          %p = arith.muli %j, %c2654435761 : index
          %q = arith.muli %i, %c40505 : index
          %r = arith.addi %p, %q : index
          %s = arith.shrui %r, %c9 : index
          %t = arith.remui %s, %c13 : index
          %w = arith.index_cast %t : index to i32
          %v = arith.sitofp %w : i32 to f32
          memref.store %v, %taps[%g, %h, %i, %j] : memref<32x32x3x3xf32>
        }
      }
    }
  }
  %out = memref.alloc() : memref<32x128x128xf32>
  scf.for %h = %c0 to %c32 step %c1 {
    scf.for %i = %c0 to %c128 step %c1 {
      scf.for %j = %c0 to %c128 step %c1 {
        %p = arith.muli %j, %c2654435761 : index
        %q = arith.muli %i, %c40507 : index
        %r = arith.addi %p, %q : index
        %s = arith.shrui %r, %c9 : index
        %t = arith.remui %s, %c13 : index
        %w = arith.index_cast %t : index to i32
        %v = arith.sitofp %w : i32 to f32
        memref.store %v, %out[%h, %i, %j] : memref<32x128x128xf32>
      }
    }
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%image, %taps, %out) : (memref<32x130x130xf32>, memref<32x32x3x3xf32>, memref<32x128x128xf32>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %h = %c0 to %c32 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %hash1 = scf.for %i = %c0 to %c128 step %c1 iter_args(%seen1 = %seen0) -> (i64) {
      %hash2 = scf.for %j = %c0 to %c128 step %c1 iter_args(%seen2 = %seen1) -> (i64) {
        %v = memref.load %out[%h, %i, %j] : memref<32x128x128xf32>
        %bits = arith.bitcast %v : f32 to i32
        %w = arith.extui %bits : i32 to i64
        %p = arith.muli %seen2, %c31_i64 : i64
        %q = arith.addi %p, %w : i64
        scf.yield %q : i64
      }
      scf.yield %hash2 : i64
    }
    scf.yield %hash1 : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %image : memref<32x130x130xf32>
  memref.dealloc %taps : memref<32x32x3x3xf32>
  memref.dealloc %out : memref<32x128x128xf32>
  return
}
func.func private @rtclock() -> f64
