// Adds a multiple of one 8192-element f32 vector to another, 150000 times.
func.func @kernel(%x: memref<?xf32>, %y: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c150000 = arith.constant 150000 : index
  %c1 = arith.constant 1 : index
  %c0_5_f32 = arith.constant 0.5 : f32
  %n = memref.dim %x, %c0 : memref<?xf32>
  scf.for %pass = %c0 to %c150000 step %c1 {
    scf.for %i = %c0 to %n step %c1 {
      %u = memref.load %x[%i] : memref<?xf32>
      %v = memref.load %y[%i] : memref<?xf32>
      %p = arith.mulf %u, %c0_5_f32 : f32
      %s = arith.addf %p, %v : f32
      memref.store %s, %y[%i] : memref<?xf32>
    }
  }
  return
}
func.func @main() {
  %c8192 = arith.constant 8192 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c977 = arith.constant 977 : index
  %c9 = arith.constant 9 : index
  %c13 = arith.constant 13 : index
  %c1954 = arith.constant 1954 : index
  %c5 = arith.constant 5 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %x = memref.alloc(%c8192) : memref<?xf32>
  scf.for %j = %c0 to %c8192 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c977 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c13 : index
    %w = arith.index_cast %t : index to i32
    %v = arith.sitofp %w : i32 to f32
    memref.store %v, %x[%j] : memref<?xf32>
  }
  %y = memref.alloc(%c8192) : memref<?xf32>
  scf.for %j = %c0 to %c8192 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c1954 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c13 : index
    %w = arith.index_cast %t : index to i32
    %v = arith.sitofp %w : i32 to f32
    memref.store %v, %y[%j] : memref<?xf32>
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%x, %y) : (memref<?xf32>, memref<?xf32>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %j = %c0 to %c8192 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %v = memref.load %y[%j] : memref<?xf32>
    %bits = arith.bitcast %v : f32 to i32
    %w = arith.extui %bits : i32 to i64
    %p = arith.muli %seen0, %c31_i64 : i64
    %q = arith.addi %p, %w : i64
    scf.yield %q : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %x : memref<?xf32>
  memref.dealloc %y : memref<?xf32>
  return
}
func.func private @rtclock() -> f64
