// heddle opt --replace-scalars
// A running sum feeds the next iteration, and a total stays in a register if the loop runs at all.
func.func @f(%a: memref<?xf32>, %total: memref<f32>, %n: index) attributes {core.hot} {
  %c1 = arith.constant 1 : index
  scf.for %i = %c1 to %n step %c1 {
    %before = arith.subi %i, %c1 : index
    %x = memref.load %a[%before] : memref<?xf32>
    %y = memref.load %a[%i] : memref<?xf32>
    %sum = arith.addf %x, %y : f32
    memref.store %sum, %a[%i] : memref<?xf32>
    %old = memref.load %total[] : memref<f32>
    %new = arith.addf %old, %sum : f32
    memref.store %new, %total[] : memref<f32>
  }
  return
}
