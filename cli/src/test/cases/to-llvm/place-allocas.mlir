// heddle opt --place-allocas
func.func @loop(%again: i1, %n: index, %x: f32, %first: memref<f32>) {
  cf.br ^body(%first : memref<f32>)
^body(%previous: memref<f32>):
  %reused = memref.alloca() : memref<f32>
  memref.store %x, %reused[] : memref<f32>
  %sized = memref.alloca(%n) : memref<?xf32>
  %carried = memref.alloca() : memref<f32>
  cf.cond_br %again, ^body(%carried : memref<f32>), ^exit
^exit:
  return
}
