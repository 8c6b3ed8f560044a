// heddle opt --cse
func.func @commuted_and_dominated(%a: i32, %b: i32, %c: i1) -> i32 {
  %sum = arith.addi %a, %b : i32
  cf.cond_br %c, ^left, ^right
^left:
  %again = arith.addi %b, %a : i32
  %left = arith.subi %again, %a : i32
  return %left : i32
^right:
  %right = arith.subi %sum, %a : i32
  return %right : i32
}

func.func @reads_until_a_write(%m: memref<i32>) -> (i32, i32, i32) {
  %first = memref.load %m[] : memref<i32>
  %same = memref.load %m[] : memref<i32>
  memref.store %same, %m[] : memref<i32>
  %later = memref.load %m[] : memref<i32>
  return %first, %same, %later : i32, i32, i32
}

func.func @regions(%c: i1, %a: i32, %b: i32) -> (i32, i32, i32) {
  %x = scf.if %c -> i32 { scf.yield %a : i32 } else { scf.yield %b : i32 }
  %y = scf.if %c -> i32 { scf.yield %a : i32 } else { scf.yield %b : i32 }
  %z = scf.if %c -> i32 { scf.yield %b : i32 } else { scf.yield %a : i32 }
  return %x, %y, %z : i32, i32, i32
}
