// heddle opt --split-input-file
llvm.func @narrowing(%x: i64) {
  %0 = llvm.sext %x : i64 to i32
  llvm.return
}
// -----
llvm.func @field_by_operand(%p: !llvm.ptr, %i: i32) {
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, i8)>
  llvm.return
}
// -----
llvm.func @releasing_load(%p: !llvm.ptr) {
  %0 = llvm.load %p atomic release {alignment = 8} : !llvm.ptr -> i64
  llvm.return
}
// -----
llvm.func @takes_a_float(f32)
llvm.func @passes_an_integer(%x: i32) {
  llvm.call @takes_a_float(%x) : (i32) -> ()
  llvm.return
}
// -----
llvm.func @extends_a_float(f32 {llvm.signext})
// -----
llvm.func @two_bodies(!llvm.struct<"pair", (i8, i8)>, !llvm.struct<"pair", (i8)>)
// -----
llvm.mlir.global @short("abc") : !llvm.array<2 x i8>
// -----
llvm.func @wrong_metadata(%p: !llvm.ptr) {
  llvm.store %p, %p {tbaa = [#llvm.tbaa_root]} : !llvm.ptr, !llvm.ptr
  llvm.return
}
