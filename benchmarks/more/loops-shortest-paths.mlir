// Runs the Floyd-Warshall algorithm on 900 nodes.
func.func @kernel(%d: memref<900x900xi32>) {
  %c0 = arith.constant 0 : index
  %c900 = arith.constant 900 : index
  %c1 = arith.constant 1 : index
  scf.for %k = %c0 to %c900 step %c1 {
    scf.for %i = %c0 to %c900 step %c1 {
      %first = memref.load %d[%i, %k] : memref<900x900xi32>
      scf.for %j = %c0 to %c900 step %c1 {
        %second = memref.load %d[%k, %j] : memref<900x900xi32>
        %old = memref.load %d[%i, %j] : memref<900x900xi32>
        %via = arith.addi %first, %second : i32
        %new = arith.minsi %old, %via : i32
        memref.store %new, %d[%i, %j] : memref<900x900xi32>
      }
    }
  }
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c900 = arith.constant 900 : index
  %c1 = arith.constant 1 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c40503 = arith.constant 40503 : index
  %c9 = arith.constant 9 : index
  %c100003 = arith.constant 100003 : index
  %c5 = arith.constant 5 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %d = memref.alloc() : memref<900x900xi32>
  scf.for %i = %c0 to %c900 step %c1 {
    scf.for %j = %c0 to %c900 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40503 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c100003 : index
      %v = arith.index_cast %t : index to i32
      memref.store %v, %d[%i, %j] : memref<900x900xi32>
    }
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%d) : (memref<900x900xi32>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %i = %c0 to %c900 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %hash1 = scf.for %j = %c0 to %c900 step %c1 iter_args(%seen1 = %seen0) -> (i64) {
      %v = memref.load %d[%i, %j] : memref<900x900xi32>
      %w = arith.extui %v : i32 to i64
      %p = arith.muli %seen1, %c31_i64 : i64
      %q = arith.addi %p, %w : i64
      scf.yield %q : i64
    }
    scf.yield %hash1 : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %d : memref<900x900xi32>
  return
}
func.func private @rtclock() -> f64
