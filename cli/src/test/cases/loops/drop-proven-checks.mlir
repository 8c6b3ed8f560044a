// heddle opt --insert-bounds-checks --drop-bounds-checks
// Only the last load can leave its memref.
func.func @f(%a: memref<16xf32>, %x: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  scf.for %i = %c0 to %c16 step %c1 {
    %r = arith.remui %x, %c16 : index
    %next = arith.addi %i, %c1 : index
    %0 = memref.load %a[%i] : memref<16xf32>
    %1 = memref.load %a[%r] : memref<16xf32>
    %2 = memref.load %a[%next] : memref<16xf32>
  }
  return
}
