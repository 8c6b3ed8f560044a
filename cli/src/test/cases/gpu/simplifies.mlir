// heddle opt --canonicalize
func.func @tokens(%token: !gpu.async.token, %host: memref<?xf32>, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %start = gpu.wait async
  %joined = gpu.wait async [%start, %token]
  %unread = gpu.alloc (%n) : memref<?xf32>
  %size = memref.dim %unread, %c0 : memref<?xf32>
  %copied = gpu.memcpy async [%joined] %unread, %host : memref<?xf32>, memref<?xf32>
  gpu.wait [%copied]
  return %size : index
}

func.func @kernel(%n: index, %x: f32, %out: memref<?x?xf32>) {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %c1, %sz = %c1) {
    gpu.barrier
    gpu.barrier
    %unused, %ok = gpu.rotate %x, 1, 4 : f32
    %same = gpu.subgroup_reduce add %x cluster(size = 1) : (f32) -> f32
    %sum = gpu.all_reduce add %same {} : (f32) -> f32
    memref.store %sum, %out[%bx, %tx] : memref<?x?xf32>
    gpu.terminator
  }
  return
}
