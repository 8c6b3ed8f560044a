// heddle opt --lower-to-llvm
memref.global @padded : memref<2x3xi32, strided<[4, 1]>> = dense<0>
