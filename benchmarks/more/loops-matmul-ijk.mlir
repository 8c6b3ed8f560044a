// Multiplies two 700x700 f64 matrices of dynamic shape in i-j-k order, rows in parallel.
func.func @kernel(%a: memref<?x?xf64>, %b: memref<?x?xf64>, %out: memref<?x?xf64>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c0_f64 = arith.constant 0.0 : f64
  %rows = memref.dim %a, %c0 : memref<?x?xf64>
  %depth = memref.dim %a, %c1 : memref<?x?xf64>
  %cols = memref.dim %b, %c1 : memref<?x?xf64>
  scf.parallel (%i) = (%c0) to (%rows) step (%c1) {
    scf.for %j = %c0 to %cols step %c1 {
      %dot = scf.for %k = %c0 to %depth step %c1 iter_args(%s = %c0_f64) -> (f64) {
        %x = memref.load %a[%i, %k] : memref<?x?xf64>
        %y = memref.load %b[%k, %j] : memref<?x?xf64>
        %p = arith.mulf %x, %y : f64
        %t = arith.addf %s, %p : f64
        scf.yield %t : f64
      }
      memref.store %dot, %out[%i, %j] : memref<?x?xf64>
    }
  }
  return
}
func.func @main() {
  %c700 = arith.constant 700 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c40503 = arith.constant 40503 : index
  %c9 = arith.constant 9 : index
  %c13 = arith.constant 13 : index
  %c40505 = arith.constant 40505 : index
  %c40507 = arith.constant 40507 : index
  %c5 = arith.constant 5 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %a = memref.alloc(%c700, %c700) : memref<?x?xf64>
  scf.for %i = %c0 to %c700 step %c1 {
    scf.for %j = %c0 to %c700 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40503 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %w = arith.index_cast %t : index to i32
      %v = arith.sitofp %w : i32 to f64
      memref.store %v, %a[%i, %j] : memref<?x?xf64>
    }
  }
  %b = memref.alloc(%c700, %c700) : memref<?x?xf64>
  scf.for %i = %c0 to %c700 step %c1 {
    scf.for %j = %c0 to %c700 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40505 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %w = arith.index_cast %t : index to i32
      %v = arith.sitofp %w : i32 to f64
      memref.store %v, %b[%i, %j] : memref<?x?xf64>
    }
  }
  %out = memref.alloc(%c700, %c700) : memref<?x?xf64>
  scf.for %i = %c0 to %c700 step %c1 {
    scf.for %j = %c0 to %c700 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40507 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %w = arith.index_cast %t : index to i32
      %v = arith.sitofp %w : i32 to f64
      memref.store %v, %out[%i, %j] : memref<?x?xf64>
    }
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%a, %b, %out) : (memref<?x?xf64>, memref<?x?xf64>, memref<?x?xf64>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %i = %c0 to %c700 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %hash1 = scf.for %j = %c0 to %c700 step %c1 iter_args(%seen1 = %seen0) -> (i64) {
      %v = memref.load %out[%i, %j] : memref<?x?xf64>
      %w = arith.bitcast %v : f64 to i64
      %p = arith.muli %seen1, %c31_i64 : i64
      %q = arith.addi %p, %w : i64
      scf.yield %q : i64
    }
    scf.yield %hash1 : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %a : memref<?x?xf64>
  memref.dealloc %b : memref<?x?xf64>
  memref.dealloc %out : memref<?x?xf64>
  return
}
func.func private @rtclock() -> f64
