// heddle opt
module attributes {gpu.container_module} {
  gpu.module @device <#gpu.select_object<0>> {
    gpu.func @spread(%x: f32) workgroup(%tile: memref<8xf32, #gpu.address_space<workgroup>> {llvm.align = 16}) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      %thread = gpu.thread_id y upper_bound 8
      %lane = gpu.lane_id
      %c2 = arith.constant 2 : i32
      %down, %ok = gpu.shuffle down %x, %c2, %c2 : f32
      %turned, %fine = gpu.rotate %down, 1, 4 : f32
      %shared = gpu.subgroup_broadcast %turned, specific_lane %c2 : f32
      %some = gpu.subgroup_reduce maximumf %shared cluster(size = 4, stride = 2) : (f32) -> f32
      %all = gpu.all_reduce %some uniform {
      ^bb0(%a: f32, %b: f32):
        gpu.yield %a : f32
      } : (f32) -> f32
      gpu.printf "%f\n", %all : f32
      gpu.return
    }
  }
  func.func @host(%n: index, %wide: i64, %bytes: i32, %x: f32) {
    %start = gpu.wait async
    %buffer, %made = gpu.alloc async [%start] host_shared (%n) : memref<?xf32>
    %filled = gpu.memset async [%made] %buffer, %x : memref<?xf32>, f32
    %ran = gpu.launch_func async [%filled] @device::@spread clusters in (%wide, %wide, %wide) blocks in (%wide, %wide, %wide) threads in (%wide, %wide, %wide) : i64 args(%x : f32)
    gpu.wait [%start, %ran]
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) dynamic_shared_memory_size %bytes function(@fill) private(%own: memref<f32>) {
      memref.store %x, %buffer[%tx] : memref<?xf32>
      gpu.terminator
    }
    gpu.dealloc %buffer : memref<?xf32>
    return
  }
}
