// heddle opt --insert-bounds-checks --canonicalize --loop-invariant-code-motion --version-loops --ungate-scalar-nests --canonicalize --cse
// The condition keeps the load at i - 1 in bounds, so the guard does not ask for -1 >= 0.
func.func @shift(%a: memref<?xf32>, %b: memref<?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %inside = arith.cmpi ne, %i, %c0 : index
    scf.if %inside {
      %before = arith.subi %i, %c1 : index
      %v = memref.load %a[%before] : memref<?xf32>
      memref.store %v, %b[%i] : memref<?xf32>
    }
  }
  return
}
