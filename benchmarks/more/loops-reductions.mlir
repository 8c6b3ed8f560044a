// Takes the sum of squares and the maximum of each row of a 256x2048 i32 matrix, 1500 times.
func.func @kernel(%a: memref<256x2048xi32>, %out: memref<256xi32>) {
  %c0 = arith.constant 0 : index
  %c1500 = arith.constant 1500 : index
  %c1 = arith.constant 1 : index
  %c256 = arith.constant 256 : index
  %c2048 = arith.constant 2048 : index
  %c0_i32 = arith.constant 0 : i32
  scf.for %pass = %c0 to %c1500 step %c1 {
    %p = arith.index_cast %pass : index to i32
    scf.parallel (%i) = (%c0) to (%c256) step (%c1) {
      %r:2 = scf.for %j = %c0 to %c2048 step %c1 iter_args(%s = %c0_i32, %m = %c0_i32) -> (i32, i32) {
        %v = memref.load %a[%i, %j] : memref<256x2048xi32>
        %w = arith.xori %v, %p : i32
        %q = arith.muli %w, %w : i32
        %t = arith.addi %s, %q : i32
        %u = arith.maxsi %m, %w : i32
        scf.yield %t, %u : i32, i32
      }
      %old = memref.load %out[%i] : memref<256xi32>
      %both = arith.addi %r#0, %r#1 : i32
      %new = arith.addi %old, %both : i32
      memref.store %new, %out[%i] : memref<256xi32>
    }
  }
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c256 = arith.constant 256 : index
  %c1 = arith.constant 1 : index
  %c2048 = arith.constant 2048 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c40503 = arith.constant 40503 : index
  %c9 = arith.constant 9 : index
  %c13 = arith.constant 13 : index
  %c1954 = arith.constant 1954 : index
  %c5 = arith.constant 5 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %a = memref.alloc() : memref<256x2048xi32>
  scf.for %i = %c0 to %c256 step %c1 {
    scf.for %j = %c0 to %c2048 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40503 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %v = arith.index_cast %t : index to i32
      memref.store %v, %a[%i, %j] : memref<256x2048xi32>
    }
  }
  %out = memref.alloc() : memref<256xi32>
  scf.for %j = %c0 to %c256 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c1954 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c13 : index
    %v = arith.index_cast %t : index to i32
    memref.store %v, %out[%j] : memref<256xi32>
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%a, %out) : (memref<256x2048xi32>, memref<256xi32>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %j = %c0 to %c256 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %v = memref.load %out[%j] : memref<256xi32>
    %w = arith.extui %v : i32 to i64
    %p = arith.muli %seen0, %c31_i64 : i64
    %q = arith.addi %p, %w : i64
    scf.yield %q : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %a : memref<256x2048xi32>
  memref.dealloc %out : memref<256xi32>
  return
}
func.func private @rtclock() -> f64
