// heddle opt --reconcile-unrealized-casts
func.func @there_and_back(%x: index) -> (index, f32) {
  %wide = builtin.unrealized_conversion_cast %x : index to i64
  %bits = builtin.unrealized_conversion_cast %wide : i64 to f64
  %back = builtin.unrealized_conversion_cast %bits : f64 to index
  %needed = builtin.unrealized_conversion_cast %wide : i64 to f32
  return %back, %needed : index, f32
}

%a = builtin.unrealized_conversion_cast %b : i8 to i16
%b = builtin.unrealized_conversion_cast %a : i16 to i8
