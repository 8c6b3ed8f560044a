// heddle opt --stripe-reductions --vectorize-loops=width=256 --replace-scalars
// The partial sums end up in one carried vector, and their buffer is gone.
func.func @f(%a: memref<1024xf32>) -> f32 attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1024 = arith.constant 1024 : index
  %zero = arith.constant 0.0 : f32
  %total = scf.for %i = %c0 to %c1024 step %c1 iter_args(%sum = %zero) -> f32 {
    %v = memref.load %a[%i] : memref<1024xf32>
    %next = arith.addf %sum, %v fastmath<reassoc> : f32
    scf.yield %next : f32
  }
  return %total : f32
}
