// heddle run
memref.global constant @bits : memref<3xi1> = dense<[true, false, true]>
memref.global constant @odd : memref<2xi24> = dense<[-2, 70000]>
memref.global constant @wide : memref<2xi72> = dense<[-3, 5]>
memref.global constant @brain : memref<2xbf16> = dense<[1.5, -2.0]>
memref.global constant @splat : memref<1000xf64> = dense<0.25>
memref.global constant @sparse : memref<2x2xi16> = sparse<[[1, 0]], [9]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c999 = arith.constant 999 : index
  %h0 = func.call @hide(%c0) : (index) -> index
  %h1 = func.call @hide(%c1) : (index) -> index
  %h2 = func.call @hide(%c2) : (index) -> index
  %h999 = func.call @hide(%c999) : (index) -> index
  %bits = memref.get_global @bits : memref<3xi1>
  %a = memref.load %bits[%h2] : memref<3xi1>
  vector.print %a : i1
  %odd = memref.get_global @odd : memref<2xi24>
  %b = memref.load %odd[%h0] : memref<2xi24>
  vector.print %b : i24
  %wide = memref.get_global @wide : memref<2xi72>
  %c = memref.load %wide[%h0] : memref<2xi72>
  %low = arith.trunci %c : i72 to i64
  vector.print %low : i64
  %brain = memref.get_global @brain : memref<2xbf16>
  %d = memref.load %brain[%h1] : memref<2xbf16>
  vector.print %d : bf16
  %splat = memref.get_global @splat : memref<1000xf64>
  %e = memref.load %splat[%h999] : memref<1000xf64>
  vector.print %e : f64
  %sparse = memref.get_global @sparse : memref<2x2xi16>
  %f = memref.load %sparse[%h1, %h0] : memref<2x2xi16>
  vector.print %f : i16
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
