// heddle opt --canonicalize
func.func @f(%n: index, %i: i32, %h: f16) -> (index, i32, f16, bf16, f32) {
  %narrow = arith.index_cast %n : index to i8
  %0 = arith.index_cast %narrow : i8 to index
  %wide = arith.index_cast %i : i32 to index
  %1 = arith.index_cast %wide : index to i32
  %single = arith.extf %h : f16 to f32
  %2 = arith.truncf %single : f32 to f16
  %rounded = arith.sitofp %i : i32 to f32
  %3 = arith.truncf %rounded : f32 to bf16
  %exact = arith.sitofp %i : i32 to f64
  %4 = arith.truncf %exact : f64 to f32
  return %0, %1, %2, %3, %4 : index, i32, f16, bf16, f32
}
