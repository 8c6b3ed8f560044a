// heddle opt --allow-unregistered-dialect
%a = "other.make"() {size = 4 : i8} : () -> i32
%b = builtin.unrealized_conversion_cast %a : i32 to f32
