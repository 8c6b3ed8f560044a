// heddle opt --mlir-elide-elementsattrs-if-larger=2 --mlir-print-local-scope
module attributes {
  x.long = dense<[1, 2, 3]> : tensor<3xi8>,
  x.map = affine_map<(i) -> (i)>,
  x.short = dense<[1, 2]> : tensor<2xi8>,
  x.splat = dense<1> : tensor<9xi8>
} {}
