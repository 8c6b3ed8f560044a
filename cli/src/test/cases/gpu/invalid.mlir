// heddle opt --split-input-file
module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @kernel(%x: f32) kernel {
      gpu.return
    }
  }
  func.func @passes_another_type(%n: index) {
    gpu.launch_func @device::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
    return
  }
}
// -----
func.func @drops_its_token(%buffer: memref<f32>) {
  gpu.dealloc async %buffer : memref<f32>
  return
}
// -----
func.func @rotates_too_far(%x: f32) {
  %turned, %ok = gpu.rotate %x, 4, 4 : f32
  return
}
// -----
func.func private @flat_block() attributes {gpu.known_block_size = array<i32: 64>}
