// heddle run --threads 1
// heddle run --threads 2
// heddle run --threads 7
// The float sum depends on its order, and the second reduction does not commute.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c9 = arith.constant 9 : index
  %c3000 = arith.constant 3000 : index
  %h9 = func.call @hide(%c9) : (index) -> index
  %h3000 = func.call @hide(%c3000) : (index) -> index
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %sum, %last = scf.parallel (%i, %j) = (%c1, %c0) to (%h3000, %h9) step (%c1, %c4) init (%zero, %c0) -> (f32, index) {
    %k = arith.addi %i, %j : index
    %n = arith.index_cast %k : index to i32
    %x = arith.sitofp %n : i32 to f32
    %term = arith.divf %one, %x : f32
    scf.reduce(%term, %k : f32, index) {
    ^bb0(%a: f32, %b: f32):
      %r = arith.addf %a, %b : f32
      scf.reduce.return %r : f32
    }, {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %b : index
    }
  }
  %bits = arith.bitcast %sum : f32 to i32
  vector.print %bits : i32
  vector.print %last : index
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
