// heddle opt --split-input-file
// heddle opt -split-input-file -mlir-disable-threading
func.func @first() -> i32 {
  return
}
func.func @second() -> i32 {
  return loc(unknown)
}
// -----
func.func private @fine()
// -----
%0 = arith.adi %1, %1 : i32
// -----
"tosa.add"() : () -> ()
