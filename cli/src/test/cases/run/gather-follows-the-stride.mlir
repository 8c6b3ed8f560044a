// heddle run
!column = memref<4xi32, strided<[2]>>
memref.global @m : memref<4x2xi32> = dense<[[0, 1], [10, 11], [20, 21], [30, 31]]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %m = memref.get_global @m : memref<4x2xi32>
  %column = memref.subview %m[0, 0][4, 1][1, 1] : memref<4x2xi32> to !column
  %offsets = arith.constant dense<[3, 1]> : vector<2xi32>
  %all = arith.constant dense<true> : vector<2xi1>
  vector.scatter %column[%c0][%offsets], %all, %offsets : !column, vector<2xi32>, vector<2xi1>, vector<2xi32>
  %first = arith.constant dense<[2, 1]> : vector<2xi32>
  %v = vector.gather %column[%c0][%first], %all, %first : !column, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}
