// heddle translate --mlir-to-llvmir
// heddle translate -mlir-to-llvmir - -o -

// A phi cannot tell two edges from one block apart, so the second gets a block of its own.
llvm.func @twice(%c: i1, %x: i32, %y: i32) -> i32 {
  llvm.cond_br %c, ^join(%x : i32), ^join(%y : i32)
^join(%z: i32):
  llvm.switch %z : i32, ^exit(%x : i32) [
    -1: ^exit(%y : i32),
    2: ^join(%x : i32),
    3: ^stop,
    4: ^stop
  ]
^stop:
  llvm.unreachable
^exit(%r: i32):
  llvm.return %r : i32
}

// The constant is defined below its use, and nothing reaches the last block.
llvm.func @swap(%c: i1, %x: f32) -> f32 {
  llvm.br ^start
^loop(%a: f32, %b: f32):
  llvm.cond_br %c, ^loop(%b, %one : f32, f32), ^exit
^start:
  %one = llvm.mlir.constant(1.0 : f32) : f32
  llvm.br ^loop(%x, %one : f32, f32)
^exit:
  llvm.return %a : f32
^orphan(%o: f32):
  llvm.return %o : f32
}
