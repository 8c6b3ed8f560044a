// Sums the softened forces between 8192 bodies in a plane, three times, with sums in order.
func.func @kernel(%xs: memref<8192xf32>, %ys: memref<8192xf32>, %out: memref<8192xf32>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c1 = arith.constant 1 : index
  %c8192 = arith.constant 8192 : index
  %c0_f32 = arith.constant 0.0 : f32
  %c0_5_f32 = arith.constant 0.5 : f32
  %c1_f32 = arith.constant 1.0 : f32
  scf.for %pass = %c0 to %c3 step %c1 {
    scf.parallel (%i) = (%c0) to (%c8192) step (%c1) {
      %x = memref.load %xs[%i] : memref<8192xf32>
      %y = memref.load %ys[%i] : memref<8192xf32>
      %force:2 = scf.for %j = %c0 to %c8192 step %c1 iter_args(%fx = %c0_f32, %fy = %c0_f32) -> (f32, f32) {
        %ox = memref.load %xs[%j] : memref<8192xf32>
        %oy = memref.load %ys[%j] : memref<8192xf32>
        %dx = arith.subf %ox, %x : f32
        %dy = arith.subf %oy, %y : f32
        %xx = arith.mulf %dx, %dx : f32
        %yy = arith.mulf %dy, %dy : f32
        %rr = arith.addf %xx, %yy : f32
        %soft = arith.addf %rr, %c0_5_f32 : f32
        %r = math.sqrt %soft : f32
        %cube = arith.mulf %r, %soft : f32
        %inverse = arith.divf %c1_f32, %cube : f32
        %px = arith.mulf %dx, %inverse : f32
        %py = arith.mulf %dy, %inverse : f32
        %gx = arith.addf %fx, %px : f32
        %gy = arith.addf %fy, %py : f32
        scf.yield %gx, %gy : f32, f32
      }
      %total = arith.addf %force#0, %force#1 : f32
      memref.store %total, %out[%i] : memref<8192xf32>
    }
  }
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c8192 = arith.constant 8192 : index
  %c1 = arith.constant 1 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c977 = arith.constant 977 : index
  %c9 = arith.constant 9 : index
  %c1009 = arith.constant 1009 : index
  %c1954 = arith.constant 1954 : index
  %c2931 = arith.constant 2931 : index
  %c5 = arith.constant 5 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %xs = memref.alloc() : memref<8192xf32>
  scf.for %j = %c0 to %c8192 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c977 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c1009 : index
    %w = arith.index_cast %t : index to i32
    %v = arith.sitofp %w : i32 to f32
    memref.store %v, %xs[%j] : memref<8192xf32>
  }
  %ys = memref.alloc() : memref<8192xf32>
  scf.for %j = %c0 to %c8192 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c1954 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c1009 : index
    %w = arith.index_cast %t : index to i32
    %v = arith.sitofp %w : i32 to f32
    memref.store %v, %ys[%j] : memref<8192xf32>
  }
  %out = memref.alloc() : memref<8192xf32>
  scf.for %j = %c0 to %c8192 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c2931 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c1009 : index
    %w = arith.index_cast %t : index to i32
    %v = arith.sitofp %w : i32 to f32
    memref.store %v, %out[%j] : memref<8192xf32>
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%xs, %ys, %out) : (memref<8192xf32>, memref<8192xf32>, memref<8192xf32>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %j = %c0 to %c8192 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %v = memref.load %out[%j] : memref<8192xf32>
    %bits = arith.bitcast %v : f32 to i32
    %w = arith.extui %bits : i32 to i64
    %p = arith.muli %seen0, %c31_i64 : i64
    %q = arith.addi %p, %w : i64
    scf.yield %q : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %xs : memref<8192xf32>
  memref.dealloc %ys : memref<8192xf32>
  memref.dealloc %out : memref<8192xf32>
  return
}
func.func private @rtclock() -> f64
