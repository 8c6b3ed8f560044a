// heddle opt --vectorize-loops=width=256
func.func @f(%a: memref<1000xi32>, %b: memref<1000xi32>) -> i32 attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1000 = arith.constant 1000 : index
  %zero = arith.constant 0 : i32
  %total = scf.for %i = %c0 to %c1000 step %c1 iter_args(%sum = %zero) -> i32 {
    %v = memref.load %a[%i] : memref<1000xi32>
    %negative = arith.cmpi slt, %v, %zero : i32
    scf.if %negative {
      memref.store %v, %b[%i] : memref<1000xi32>
    }
    %next = arith.addi %sum, %v : i32
    scf.yield %next : i32
  }
  return %total : i32
}
