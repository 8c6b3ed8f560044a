// heddle run
func.func private @fill(%m: memref<?xi32>, %v: i32) {
  linalg.fill ins(%v : i32) outs(%m : memref<?xi32>)
  return
}

func.func private @rank(%m: memref<*xi32>) -> index {
  %rank = memref.rank %m : memref<*xi32>
  return %rank : index
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 400000 : index
  %seven = arith.constant 7 : i32
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%acc = %c0) -> index {
    %size = arith.addi %i, %c1 : index
    %few = arith.minui %size, %n : index
    %fixed = memref.alloca() : memref<64xindex>
    memref.store %few, %fixed[%c1] : memref<64xindex>
    %c64 = arith.constant 64 : index
    %length = arith.minui %size, %c64 : index
    %grown = memref.alloca(%length) : memref<?xi32>
    %any = memref.cast %grown : memref<?xi32> to memref<*xi32>
    %rank = func.call @rank(%any) : (memref<*xi32>) -> index
    %back = memref.load %fixed[%c1] : memref<64xindex>
    %both = arith.addi %rank, %back : index
    %next = arith.addi %acc, %both : index
    scf.yield %next : index
  }
  vector.print %sum : index

  %large = memref.alloca() : memref<4000000xi32>
  memref.store %seven, %large[%n] : memref<4000000xi32>
  %read = memref.load %large[%n] : memref<4000000xi32>
  vector.print %read : i32

  // The memory of a task outlives its suspensions.
  %c9 = arith.constant 9 : index
  %count = arith.minui %sum, %c9 : index
  %done, %value = async.execute -> !async.value<i32> {
    %kept = memref.alloca_scope -> i32 {
      %own = memref.alloca(%count) : memref<?xi32>
      %filled = async.execute {
        func.call @fill(%own, %seven) : (memref<?xi32>, i32) -> ()
        async.yield
      }
      async.await %filled : !async.token
      %second = memref.load %own[%c1] : memref<?xi32>
      memref.alloca_scope.return %second : i32
    }
    async.yield %kept : i32
  }
  %result = async.await %value : !async.value<i32>
  vector.print %result : i32
  return
}
