// heddle opt --vectorize-loops=width=256
// Lanes leave the inner loop one by one. Its counter stays a scalar.
func.func @f(%a: memref<1024xf32>, %steps: memref<1024xi32>) attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1024 = arith.constant 1024 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %limit = arith.constant 1.0e6 : f32
  scf.for %i = %c0 to %c1024 step %c1 {
    %start = memref.load %a[%i] : memref<1024xf32>
    %r:2 = scf.while (%x = %start, %n = %zero) : (f32, i32) -> (f32, i32) {
      %small = arith.cmpf olt, %x, %limit : f32
      scf.condition(%small) %x, %n : f32, i32
    } do {
    ^bb0(%x: f32, %n: i32):
      %square = arith.mulf %x, %x : f32
      %y = arith.addf %square, %start : f32
      %m = arith.addi %n, %one : i32
      scf.yield %y, %m : f32, i32
    }
    memref.store %r#1, %steps[%i] : memref<1024xi32>
  }
  return
}
