// Updates the elements of a 65536-element i32 array that pass a test on a second one, 6000 times.
func.func @kernel(%keys: memref<?xi32>, %out: memref<?xi32>) {
  %c0 = arith.constant 0 : index
  %c6000 = arith.constant 6000 : index
  %c1 = arith.constant 1 : index
  %c15_i32 = arith.constant 15 : i32
  %n = memref.dim %keys, %c0 : memref<?xi32>
  scf.for %pass = %c0 to %c6000 step %c1 {
    %p = arith.index_cast %pass : index to i32
    %limit = arith.andi %p, %c15_i32 : i32
    scf.for %i = %c0 to %n step %c1 {
      %k = memref.load %keys[%i] : memref<?xi32>
      %v = memref.load %out[%i] : memref<?xi32>
      %low = arith.cmpi slt, %k, %limit : i32
      scf.if %low {
        %s = arith.addi %v, %k : i32
        memref.store %s, %out[%i] : memref<?xi32>
      } else {
        %s = arith.xori %v, %p : i32
        memref.store %s, %out[%i] : memref<?xi32>
      }
    }
  }
  return
}
func.func @main() {
  %c65536 = arith.constant 65536 : index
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
  %keys = memref.alloc(%c65536) : memref<?xi32>
  scf.for %j = %c0 to %c65536 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c977 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c13 : index
    %v = arith.index_cast %t : index to i32
    memref.store %v, %keys[%j] : memref<?xi32>
  }
  %out = memref.alloc(%c65536) : memref<?xi32>
  scf.for %j = %c0 to %c65536 step %c1 {
    %p = arith.muli %j, %c2654435761 : index
    %r = arith.addi %p, %c1954 : index
    %s = arith.shrui %r, %c9 : index
    %t = arith.remui %s, %c13 : index
    %v = arith.index_cast %t : index to i32
    memref.store %v, %out[%j] : memref<?xi32>
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%keys, %out) : (memref<?xi32>, memref<?xi32>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %j = %c0 to %c65536 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %v = memref.load %out[%j] : memref<?xi32>
    %w = arith.extui %v : i32 to i64
    %p = arith.muli %seen0, %c31_i64 : i64
    %q = arith.addi %p, %w : i64
    scf.yield %q : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %keys : memref<?xi32>
  memref.dealloc %out : memref<?xi32>
  return
}
func.func private @rtclock() -> f64
