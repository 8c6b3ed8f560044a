// Adds one to each element in a GPU kernel.
module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @increment(%data: memref<32xi32>) kernel {
      %one = arith.constant 1 : i32
      %lane = gpu.thread_id x
      %x = memref.load %data[%lane] : memref<32xi32>
      %y = arith.addi %x, %one : i32
      gpu.barrier
      memref.store %y, %data[%lane] : memref<32xi32>
      gpu.return
    }
  }

  func.func @main() {
    %c1 = arith.constant 1 : index
    %lanes = arith.constant 32 : index
    %stream = gpu.wait async
    %data, %allocated = gpu.alloc async [%stream] () : memref<32xi32>
    %launched = gpu.launch_func async [%allocated] @device::@increment
        blocks in (%c1, %c1, %c1) threads in (%lanes, %c1, %c1) args(%data : memref<32xi32>)
    %freed = gpu.dealloc async [%launched] %data : memref<32xi32>
    gpu.wait [%freed]
    return
  }
}
