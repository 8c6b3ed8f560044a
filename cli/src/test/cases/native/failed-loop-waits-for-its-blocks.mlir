// heddle run
// Once the task has failed, no iteration of its loop may still be running.
func.func private @usleep(i32) -> i32

func.func @fill(%ticks: memref<i32>, %size: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %pause = arith.constant 2000 : i32
  scf.parallel (%i) = (%c0) to (%size) step (%c1) {
    %later = arith.cmpi ne, %i, %c0 : index
    cf.assert %later, "the first iteration fails"
    %slept = func.call @usleep(%pause) : (i32) -> i32
    %old = memref.atomic_rmw addi %one, %ticks[] : (i32, memref<i32>) -> i32
  }
  return
}

func.func @main() {
  %size = arith.constant 64 : index
  %zero = arith.constant 0 : i32
  %pause = arith.constant 50000 : i32
  %ticks = memref.alloc() : memref<i32>
  memref.store %zero, %ticks[] : memref<i32>
  %token = async.execute {
    func.call @fill(%ticks, %size) : (memref<i32>, index) -> ()
    async.yield
  }
  async.runtime.await %token : !async.token
  %failed = async.runtime.is_error %token : !async.token
  vector.print %failed : i1
  %before = memref.atomic_rmw addi %zero, %ticks[] : (i32, memref<i32>) -> i32
  %slept = func.call @usleep(%pause) : (i32) -> i32
  %after = memref.atomic_rmw addi %zero, %ticks[] : (i32, memref<i32>) -> i32
  %late = arith.subi %after, %before : i32
  vector.print %late : i32
  return
}
