// heddle opt --cse --loop-invariant-code-motion
func.func @f(%x: f32, %from: index, %to: index, %out: memref<2xf32>) {
  %all, %ok = gpu.rotate %x, 1, 4 : f32
  memref.store %all, %out[%from] : memref<2xf32>
  scf.for %i = %from to %to step %to {
    %some, %fine = gpu.rotate %x, 1, 4 : f32
    memref.store %some, %out[%i] : memref<2xf32>
  }
  return
}
