// Adds the product of two 768x768 i32 matrices to a third with linalg.matmul.
func.func @kernel(%a: memref<768x768xi32>, %b: memref<768x768xi32>, %out: memref<768x768xi32>) {
  linalg.matmul ins(%a, %b : memref<768x768xi32>, memref<768x768xi32>) outs(%out : memref<768x768xi32>)
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c768 = arith.constant 768 : index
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
  %a = memref.alloc() : memref<768x768xi32>
  scf.for %i = %c0 to %c768 step %c1 {
    scf.for %j = %c0 to %c768 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40503 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %v = arith.index_cast %t : index to i32
      memref.store %v, %a[%i, %j] : memref<768x768xi32>
    }
  }
  %b = memref.alloc() : memref<768x768xi32>
  scf.for %i = %c0 to %c768 step %c1 {
    scf.for %j = %c0 to %c768 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40505 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %v = arith.index_cast %t : index to i32
      memref.store %v, %b[%i, %j] : memref<768x768xi32>
    }
  }
  %out = memref.alloc() : memref<768x768xi32>
  scf.for %i = %c0 to %c768 step %c1 {
    scf.for %j = %c0 to %c768 step %c1 {
      %p = arith.muli %j, %c2654435761 : index
      %q = arith.muli %i, %c40507 : index
      %r = arith.addi %p, %q : index
      %s = arith.shrui %r, %c9 : index
      %t = arith.remui %s, %c13 : index
      %v = arith.index_cast %t : index to i32
      memref.store %v, %out[%i, %j] : memref<768x768xi32>
    }
  }
  scf.for %rep = %c0 to %c5 step %c1 {
    %t0 = func.call @rtclock() : () -> f64
    func.call @kernel(%a, %b, %out) : (memref<768x768xi32>, memref<768x768xi32>, memref<768x768xi32>) -> ()
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    vector.print str "time "
    vector.print %dt : f64
  }
  %hash0 = scf.for %i = %c0 to %c768 step %c1 iter_args(%seen0 = %c0_i64) -> (i64) {
    %hash1 = scf.for %j = %c0 to %c768 step %c1 iter_args(%seen1 = %seen0) -> (i64) {
      %v = memref.load %out[%i, %j] : memref<768x768xi32>
      %w = arith.extui %v : i32 to i64
      %p = arith.muli %seen1, %c31_i64 : i64
      %q = arith.addi %p, %w : i64
      scf.yield %q : i64
    }
    scf.yield %hash1 : i64
  }
  vector.print %hash0 : i64
  memref.dealloc %a : memref<768x768xi32>
  memref.dealloc %b : memref<768x768xi32>
  memref.dealloc %out : memref<768x768xi32>
  return
}
func.func private @rtclock() -> f64
