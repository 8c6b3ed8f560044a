// heddle run
memref.global "private" @grid : memref<2x3xf32> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]>
memref.global "private" @flags : memref<5xi1> = dense<[true, false, true, true, false]>
memref.global "private" @odd : memref<4xi24> = sparse<[[1], [3]], [-5, 70000]>

func.func @read(%i: index, %far: index) {
  %c0 = arith.constant 0 : index
  %grid = memref.get_global @grid : memref<2x3xf32>
  %whole = vector.type_cast %grid : memref<2x3xf32> to memref<vector<2x3xf32>>
  %rows = memref.load %whole[] : memref<vector<2x3xf32>>
  %row = vector.extract %rows[%i] : vector<3xf32> from vector<2x3xf32>
  vector.print %row : vector<3xf32>
  %nine = arith.constant 9.0 : f32
  %changed = vector.insert %nine, %rows[%i, %i] : f32 into vector<2x3xf32>
  %turned = vector.shape_cast %changed : vector<2x3xf32> to vector<3x2xf32>
  vector.print %turned : vector<3x2xf32>

  %flags = memref.get_global @flags : memref<5xi1>
  %mask = vector.load %flags[%i] : memref<5xi1>, vector<4xi1>
  vector.print %mask : vector<4xi1>
  %odd = memref.get_global @odd : memref<4xi24>
  %ones = arith.constant dense<1> : vector<4xi24>
  %some = vector.maskedload %odd[%i], %mask, %ones : memref<4xi24>, vector<4xi1>, vector<4xi24> into vector<4xi24>
  vector.print %some : vector<4xi24>
  %none = vector.create_mask %c0 : vector<4xi1>
  vector.maskedstore %odd[%far], %none, %ones : memref<4xi24>, vector<4xi1>, vector<4xi24>
  %two = arith.constant 2 : i24
  %old = memref.atomic_rmw muli %two, %odd[%i] : (i24, memref<4xi24>) -> i24
  %all = vector.load %odd[%c0] : memref<4xi24>, vector<4xi24>
  vector.print %all : vector<4xi24>
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %far = arith.constant 1000000000 : index
  call @read(%c1, %far) : (index, index) -> ()
  return
}
