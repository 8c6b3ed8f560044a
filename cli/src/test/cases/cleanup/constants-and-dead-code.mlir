// heddle opt --canonicalize=test-convergence
func.func @constants_gather_at_the_top(%n: index, %m: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %one = arith.constant 1 : index
    %two = arith.addi %one, %one : index
    %twice = arith.muli %two, %i : index
    memref.store %twice, %m[%i] : memref<?xindex>
  }
  return
}

func.func @value_that_only_circles(%x: i32, %m: memref<i1>) {
  cf.br ^loop(%x : i32)
^loop(%carried: i32):
  %next = arith.muli %carried, %x : i32
  %again = memref.load %m[] : memref<i1>
  cf.cond_br %again, ^loop(%next : i32), ^exit
^unreachable:
  %self = arith.addi %self, %x : i32
  cf.br ^loop(%self : i32)
^exit:
  return
}
