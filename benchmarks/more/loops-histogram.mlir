// Counts the bytes of a 4 MB array 40 times.
func.func @kernel(%bytes: memref<?xi8>, %out: memref<?xi32>) {
  %c0 = arith.constant 0 : index
  %c40 = arith.constant 40 : index
  %c1 = arith.constant 1 : index
  %c1_i32 = arith.constant 1 : i32
  %n = memref.dim %bytes, %c0 : memref<?xi8>
  scf.for %pass = %c0 to %c40 step %c1 {
    scf.for %i = %c0 to %n step %c1 {
      %b = memref.load %bytes[%i] : memref<?xi8>
      %w = arith.extui %b : i8 to i32
      %bin = arith.index_cast %w : i32 to index
      %old = memref.load %out[%bin] : memref<?xi32>
      %new = arith.addi %old, %c1_i32 : i32
      memref.store %new, %out[%bin] : memref<?xi32>
    }
  }
  return
}
func.func @main() {
  %c4000000 = arith.constant 4000000 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2654435761 = arith.constant 2654435761 : index
  %c977 = arith.constant 977 : index
  %c9 = arith.constant 9 : index
  %c251 = arith.constant 251 : index
  %c256 = arith.constant 256 : index
  %c1954 = arith.constant 1954 : index
  %c5 = arith.constant 5 : index
  %c0_i64 = arith.constant 0 : i64
  %c31_i64 = arith.constant 31 : i64
  %bytes = memref.alloc(%c4000000) : memref<?xi8>
  scf.for %j = %c0 to %c4000000 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c977 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c251 : index
    %v = arith.index_cast %t : index to i8
    memref.store %v, %bytes[%j] : memref<?xi8>
  }
  %out = memref.alloc(%c256) : memref<?xi32>
  scf.for %j = %c0 to %c256 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c1954 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c251 : index
    %v = arith.index_cast %t : index to i32
    memref.store %v, %out[%j] : memref<?xi32>
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%bytes, %out) : (memref<?xi8>, memref<?xi32>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %j = %c0 to %c256 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %v = memref.load %out[%j] : memref<?xi32>
    %w = arith.extui %v : i32 to i64
    %p = arith.muli %seen0, %c31_i64 : i64
    %q = arith.addi %p, %w : i64
    scf.yield %q : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %bytes : memref<?xi8>
  memref.dealloc %out : memref<?xi32>
  return
}
func.func private @rtclock() -> f64
