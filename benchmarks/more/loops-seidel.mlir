// Runs 30 sweeps of a five-point f64 stencil in place on a 1000x1000 grid.
func.func @kernel(%a: memref<1000x1000xf64>) {
  %c0 = arith.constant 0 : index
  %c30 = arith.constant 30 : index
  %c1 = arith.constant 1 : index
  %c999 = arith.constant 999 : index
  %c0_25_f64 = arith.constant 0.25 : f64
  scf.for %pass = %c0 to %c30 step %c1 {
    scf.for %i = %c1 to %c999 step %c1 {
      scf.for %j = %c1 to %c999 step %c1 {
        %im = arith.subi %i, %c1 : index
        %ip = arith.addi %i, %c1 : index
        %jm = arith.subi %j, %c1 : index
        %jp = arith.addi %j, %c1 : index
        %n = memref.load %a[%im, %j] : memref<1000x1000xf64>
        %s = memref.load %a[%ip, %j] : memref<1000x1000xf64>
        %w = memref.load %a[%i, %jm] : memref<1000x1000xf64>
        %e = memref.load %a[%i, %jp] : memref<1000x1000xf64>
        %ns = arith.addf %n, %s : f64
        %nse = arith.addf %ns, %e : f64
        %all = arith.addf %nse, %w : f64
        %v = arith.mulf %all, %c0_25_f64 : f64
        memref.store %v, %a[%i, %j] : memref<1000x1000xf64>
      }
    }
  }
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1000 = arith.constant 1000 : index
  %c1 = arith.constant 1 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c40503 = arith.constant 40503 : index
  %c9 = arith.constant 9 : index
  %c13 = arith.constant 13 : index
  %c5 = arith.constant 5 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %a = memref.alloc() : memref<1000x1000xf64>
  scf.for %i = %c0 to %c1000 step %c1 {
    scf.for %j = %c0 to %c1000 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40503 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %w = arith.index_cast %t : index to i32
      %v = arith.sitofp %w : i32 to f64
      memref.store %v, %a[%i, %j] : memref<1000x1000xf64>
    }
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%a) : (memref<1000x1000xf64>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %i = %c0 to %c1000 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %hash1 = scf.for %j = %c0 to %c1000 step %c1 iter_args(%seen1 = %seen0) -> (i64) {
      %v = memref.load %a[%i, %j] : memref<1000x1000xf64>
      %w = arith.bitcast %v : f64 to i64
      %p = arith.muli %seen1, %c31_i64 : i64
      %q = arith.addi %p, %w : i64
      scf.yield %q : i64
    }
    scf.yield %hash1 : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %a : memref<1000x1000xf64>
  return
}
func.func private @rtclock() -> f64
