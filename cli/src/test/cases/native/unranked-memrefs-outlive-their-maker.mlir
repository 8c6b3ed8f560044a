// heddle run
func.func private @shaped(%m: memref<12xi32>, %rank: index) -> memref<*xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %three = arith.constant 3 : i32
  %two = arith.constant 2 : i32
  %shape = memref.alloca(%rank) : memref<?xi32>
  linalg.fill ins(%two : i32) outs(%shape : memref<?xi32>)
  memref.store %three, %shape[%c1] : memref<?xi32>
  %view = memref.reshape %m(%shape) : (memref<12xi32>, memref<?xi32>) -> memref<*xi32>
  return %view : memref<*xi32>
}

memref.global "private" @data : memref<12xi32> = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %data = memref.get_global @data : memref<12xi32>
  %done, %later = async.execute -> !async.value<memref<*xi32>> {
    %view = func.call @shaped(%data, %c3) : (memref<12xi32>, index) -> memref<*xi32>
    async.yield %view : memref<*xi32>
  }
  %view = async.await %later : !async.value<memref<*xi32>>
  %cube = memref.cast %view : memref<*xi32> to memref<?x?x?xi32>
  %corner = memref.load %cube[%c1, %c2, %c1] : memref<?x?x?xi32>
  vector.print %corner : i32

  // Each iteration's descriptor is its own.
  %last:2 = scf.for %i = %c1 to %c3 step %c1 iter_args(%new = %view, %old = %view) -> (memref<*xi32>, memref<*xi32>) {
    %head = memref.subview %data[0] [%i] [1] : memref<12xi32> to memref<?xi32, strided<[1]>>
    %any = memref.cast %head : memref<?xi32, strided<[1]>> to memref<*xi32>
    scf.yield %any, %new : memref<*xi32>, memref<*xi32>
  }
  %newer = memref.dim %last#0, %c0 : memref<*xi32>
  %older = memref.dim %last#1, %c0 : memref<*xi32>
  vector.print %newer : index
  vector.print %older : index
  return
}
