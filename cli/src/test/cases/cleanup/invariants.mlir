// heddle opt --loop-invariant-code-motion
func.func @nest(%n: index, %a: index, %m: memref<?xindex>) {
  %c1 = arith.constant 1 : index
  scf.for %i = %c1 to %n step %c1 {
    scf.for %j = %c1 to %n step %c1 {
      %outside = arith.muli %a, %a : index
      %between = arith.addi %outside, %i : index
      %may_fault = arith.divui %between, %a : index
      %read = memref.load %m[%a] : memref<?xindex>
      memref.store %may_fault, %m[%read] : memref<?xindex>
    }
  }
  return
}
