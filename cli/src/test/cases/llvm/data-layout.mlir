// heddle opt --split-input-file
module attributes {llvm.data_layout = "e-m:e-p7:160:256:256:32-i64:64-a:0:32-n8:16-S128-ni:7-A5"} {}
// -----
module attributes {llvm.data_layout = 64} {}
// -----
module attributes {llvm.data_layout = "e--i8:8"} {}
// -----
module attributes {llvm.data_layout = "i64:48"} {}
// -----
module attributes {llvm.data_layout = "i64:64:32"} {}
