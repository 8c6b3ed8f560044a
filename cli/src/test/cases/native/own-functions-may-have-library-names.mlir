// heddle run
func.func @sin(%x: f64) -> f64 {
  %sine = math.sin %x : f64
  %twice = arith.addf %sine, %sine : f64
  return %twice : f64
}

func.func @free(%x: f64) {
  vector.print %x : f64
  return
}

func.func @abs(%x: i32) -> i32 {
  return %x : i32
}

func.func private @printF32(f32) attributes {llvm.emit_c_interface}
func.func private @printNewline()
func.func private @malloc(index) -> index

func.func @main() -> i32 {
  %one = arith.constant 1.0 : f64
  %cell = memref.alloc() : memref<f64>
  memref.store %one, %cell[] : memref<f64>
  %x = memref.load %cell[] : memref<f64>
  %y = call @sin(%x) : (f64) -> f64
  call @free(%y) : (f64) -> ()
  memref.dealloc %cell : memref<f64>
  %c8 = arith.constant 8 : index
  %address = call @malloc(%c8) : (index) -> index
  %half = arith.constant 0.5 : f32
  call @printF32(%half) : (f32) -> ()
  call @printNewline() : () -> ()
  %negative = arith.constant -3 : i32
  %same = call @abs(%negative) : (i32) -> i32
  return %same : i32
}
