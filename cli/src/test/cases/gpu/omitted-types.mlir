// heddle opt --split-input-file --allow-unregistered-dialect
func.func @matrix(%x: f16) {
  %m = "gpu.subgroup_mma_constant_matrix"(%x) : (f16) -> !gpu.mma_matrix<16x16xf16, "AOp">
  return
}
// -----
func.func private @misspelt(!gpu.token)
