// heddle opt --mlir-print-debuginfo
#caller = loc("main.py":8:1 to :9)
func.func @f(%x: i32 loc("x"(#caller))) {
  return loc(#later)
}
#later = loc(callsite("f.py":3:4 at #caller))
