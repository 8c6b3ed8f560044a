// heddle opt --expand-atomics
func.func @f(%m: memref<f32>, %x: f32, %n: memref<i32>, %y: i32) {
  %a = memref.atomic_rmw addf %x, %m[] : (f32, memref<f32>) -> f32
  %b = memref.atomic_rmw addi %y, %n[] : (i32, memref<i32>) -> i32
  return
}
