// The edit distance between two random strings, as a wavefront of tasks.
//
// A cell of the table needs its neighbours above and to the left. The table is cut into tiles, four
// to a column, and each tile is a task that waits for the tokens of those two neighbours. The tiles
// on one diagonal run at the same time.

!text = memref<2048xi8>
!table = memref<2049x2049xi32>

func.func @main() {
  %c0 = arith.constant 0 : index
  %length = arith.constant 2048 : index
  %width = arith.constant 64 : index
  %row1 = arith.constant 512 : index
  %row2 = arith.constant 1024 : index
  %row3 = arith.constant 1536 : index
  %seed_a = arith.constant 7 : i32
  %seed_b = arith.constant 11 : i32

  %a = func.call @random_text(%seed_a) : (i32) -> !text
  %b = func.call @random_text(%seed_b) : (i32) -> !text
  %table = memref.alloc() : !table

  %edges = async.execute {
    affine.for %i = 0 to 2049 {
      %distance = arith.index_cast %i : index to i32
      affine.store %distance, %table[%i, 0] : !table
      affine.store %distance, %table[0, %i] : !table
    }
    async.yield
  }

  // Each column hands its four tokens on to the next.
  %last:4 = scf.for %column = %c0 to %length step %width
      iter_args(%left0 = %edges, %left1 = %edges, %left2 = %edges, %left3 = %edges)
      -> (!async.token, !async.token, !async.token, !async.token) {
    %tile0 = async.execute [%left0] {
      func.call @tile(%a, %b, %table, %c0, %column) : (!text, !text, !table, index, index) -> ()
      async.yield
    }
    %tile1 = async.execute [%left1, %tile0] {
      func.call @tile(%a, %b, %table, %row1, %column) : (!text, !text, !table, index, index) -> ()
      async.yield
    }
    %tile2 = async.execute [%left2, %tile1] {
      func.call @tile(%a, %b, %table, %row2, %column) : (!text, !text, !table, index, index) -> ()
      async.yield
    }
    %tile3 = async.execute [%left3, %tile2] {
      func.call @tile(%a, %b, %table, %row3, %column) : (!text, !text, !table, index, index) -> ()
      async.yield
    }
    scf.yield %tile0, %tile1, %tile2, %tile3 : !async.token, !async.token, !async.token, !async.token
  }
  async.await %last#3 : !async.token

  %distance = memref.load %table[%length, %length] : !table
  vector.print str "edit distance: "
  vector.print %distance : i32

  memref.dealloc %table : !table
  memref.dealloc %b : !text
  memref.dealloc %a : !text
  return
}

// Fills in the 512 by 64 cells below and to the right of [%top, %side].
func.func @tile(%a: !text, %b: !text, %table: !table, %top: index, %side: index) {
  %one = arith.constant 1 : i32
  affine.for %i = %top to affine_map<()[top] -> (top + 512)>()[%top] {
    affine.for %j = %side to affine_map<()[side] -> (side + 64)>()[%side] {
      %x = affine.load %a[%i] : !text
      %y = affine.load %b[%j] : !text
      %diagonal = affine.load %table[%i, %j] : !table
      %above = affine.load %table[%i, %j + 1] : !table
      %left = affine.load %table[%i + 1, %j] : !table
      %differ = arith.cmpi ne, %x, %y : i8
      %cost = arith.extui %differ : i1 to i32
      %replaced = arith.addi %diagonal, %cost : i32
      %nearer = arith.minsi %above, %left : i32
      %shifted = arith.addi %nearer, %one : i32
      %best = arith.minsi %replaced, %shifted : i32
      affine.store %best, %table[%i + 1, %j + 1] : !table
    }
  }
  return
}

// Draws letters from an alphabet of four.
func.func @random_text(%seed: i32) -> !text {
  %factor = arith.constant 1664525 : i32
  %increment = arith.constant 1013904223 : i32
  %c30 = arith.constant 30 : i32
  %text = memref.alloc() : !text
  affine.for %i = 0 to 2048 iter_args(%state = %seed) -> i32 {
    %scaled = arith.muli %state, %factor : i32
    %next = arith.addi %scaled, %increment : i32
    %top_bits = arith.shrui %next, %c30 : i32
    %letter = arith.trunci %top_bits : i32 to i8
    affine.store %letter, %text[%i] : !text
    affine.yield %next : i32
  }
  return %text : !text
}
