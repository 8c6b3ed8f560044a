// heddle opt --vectorize-loops=width=256
// The terms are computed in lanes, and added one after the other.
func.func @f(%a: memref<1024xf32>, %start: f32) -> f32 attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1024 = arith.constant 1024 : index
  %total = scf.for %i = %c0 to %c1024 step %c1 iter_args(%sum = %start) -> f32 {
    %x = memref.load %a[%i] : memref<1024xf32>
    %term = math.exp %x : f32
    %next = arith.addf %sum, %term : f32
    scf.yield %next : f32
  }
  return %total : f32
}
