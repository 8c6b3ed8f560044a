// Averages 3x3 bytes of a 2050x2050 image 50 times, rows in parallel.
func.func @kernel(%image: memref<2050x2050xi8>, %out: memref<2048x2048xi8>) {
  %c0 = arith.constant 0 : index
  %c50 = arith.constant 50 : index
  %c1 = arith.constant 1 : index
  %c2048 = arith.constant 2048 : index
  %c3 = arith.constant 3 : index
  %c0_i32 = arith.constant 0 : i32
  %c9_i32 = arith.constant 9 : i32
  scf.for %pass = %c0 to %c50 step %c1 {
    scf.parallel (%y) = (%c0) to (%c2048) step (%c1) {
      scf.for %x = %c0 to %c2048 step %c1 {
        %sum = scf.for %dy = %c0 to %c3 step %c1 iter_args(%s = %c0_i32) -> (i32) {
          %row = scf.for %dx = %c0 to %c3 step %c1 iter_args(%t = %s) -> (i32) {
            %yy = arith.addi %y, %dy : index
            %xx = arith.addi %x, %dx : index
            %v = memref.load %image[%yy, %xx] : memref<2050x2050xi8>
            %w = arith.extui %v : i8 to i32
            %u = arith.addi %t, %w : i32
            scf.yield %u : i32
          }
          scf.yield %row : i32
        }
        %mean = arith.divui %sum, %c9_i32 : i32
        %b = arith.trunci %mean : i32 to i8
        memref.store %b, %out[%y, %x] : memref<2048x2048xi8>
      }
    }
  }
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c2050 = arith.constant 2050 : index
  %c1 = arith.constant 1 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c40503 = arith.constant 40503 : index
  %c9 = arith.constant 9 : index
  %c251 = arith.constant 251 : index
  %c2048 = arith.constant 2048 : index
  %c40505 = arith.constant 40505 : index
  %c5 = arith.constant 5 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %image = memref.alloc() : memref<2050x2050xi8>
  scf.for %i = %c0 to %c2050 step %c1 {
    scf.for %j = %c0 to %c2050 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40503 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c251 : index
      %v = arith.index_cast %t : index to i8
      memref.store %v, %image[%i, %j] : memref<2050x2050xi8>
    }
  }
  %out = memref.alloc() : memref<2048x2048xi8>
  scf.for %i = %c0 to %c2048 step %c1 {
    scf.for %j = %c0 to %c2048 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40505 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c251 : index
      %v = arith.index_cast %t : index to i8
      memref.store %v, %out[%i, %j] : memref<2048x2048xi8>
    }
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%image, %out) : (memref<2050x2050xi8>, memref<2048x2048xi8>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %i = %c0 to %c2048 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %hash1 = scf.for %j = %c0 to %c2048 step %c1 iter_args(%seen1 = %seen0) -> (i64) {
      %v = memref.load %out[%i, %j] : memref<2048x2048xi8>
      %w = arith.extui %v : i8 to i64
      %p = arith.muli %seen1, %c31_i64 : i64
      %q = arith.addi %p, %w : i64
      scf.yield %q : i64
    }
    scf.yield %hash1 : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %image : memref<2050x2050xi8>
  memref.dealloc %out : memref<2048x2048xi8>
  return
}
func.func private @rtclock() -> f64
