// heddle run
// The two views overlap, so the guard must choose the original loop, in which each sum feeds the next.
func.func @add_one(%from: memref<999xi32, strided<[1], offset: ?>>, %to: memref<999xi32, strided<[1], offset: ?>>) attributes {no_inline} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c999 = arith.constant 999 : index
  %one = arith.constant 1 : i32
  scf.for %i = %c0 to %c999 step %c1 {
    %x = memref.load %from[%i] : memref<999xi32, strided<[1], offset: ?>>
    %y = arith.addi %x, %one : i32
    memref.store %y, %to[%i] : memref<999xi32, strided<[1], offset: ?>>
  }
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c999 = arith.constant 999 : index
  %many = arith.constant 100000000 : index
  %all = memref.alloc() : memref<1000xi32>
  %zero = memref.load %all[%c0] : memref<1000xi32>
  %start = arith.index_cast %zero : i32 to index
  %next = arith.addi %start, %c1 : index
  %is_zero = arith.cmpi eq, %start, %c0 : index
  %runs = arith.select %is_zero, %c1, %many : index
  %from = memref.subview %all[%start] [999] [1] : memref<1000xi32> to memref<999xi32, strided<[1], offset: ?>>
  %to = memref.subview %all[%next] [999] [1] : memref<1000xi32> to memref<999xi32, strided<[1], offset: ?>>
  scf.for %run = %c0 to %runs step %c1 {
    func.call @add_one(%from, %to) : (memref<999xi32, strided<[1], offset: ?>>, memref<999xi32, strided<[1], offset: ?>>) -> ()
  }
  %last = memref.load %all[%c999] : memref<1000xi32>
  vector.print %last : i32
  return
}
