// heddle run
func.func private @printMemrefF32(memref<*xf32>)

func.func @main() {
  %cm1 = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %hm1 = func.call @hide(%cm1) : (index) -> index
  %h0 = func.call @hide(%c0) : (index) -> index
  %m = memref.alloc(%h0) : memref<?xf32>
  %bytes = memref.alloc(%h0) : memref<?xi8>
  scf.for %i = %c0 to %h0 step %c1 {
    %last = memref.subview %m[%hm1][1][1] : memref<?xf32> to memref<1xf32, strided<[1], offset: ?>>
    %a = memref.cast %last : memref<1xf32, strided<[1], offset: ?>> to memref<*xf32>
    func.call @printMemrefF32(%a) : (memref<*xf32>) -> ()
    %words = memref.view %bytes[%c8][] : memref<?xi8> to memref<2xf32>
    %b = memref.cast %words : memref<2xf32> to memref<*xf32>
    func.call @printMemrefF32(%b) : (memref<*xf32>) -> ()
  }
  vector.print str "no fault\n"
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
