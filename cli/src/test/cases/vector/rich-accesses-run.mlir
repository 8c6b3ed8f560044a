// heddle run
memref.global "private" @grid : memref<3x4xi32> = dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant -1 : i32
  %nines = arith.constant dense<9> : vector<2x2xi32>
  %lanes = arith.constant dense<[[true, false], [true, true]]> : vector<2x2xi1>
  %grid = memref.get_global @grid : memref<3x4xi32>

  %corner = vector.transfer_read %grid[%c1, %c2], %pad {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<3x4xi32>, vector<3x3xi32>
  vector.print %corner : vector<3x3xi32>
  %kept = vector.mask %lanes, %nines { vector.transfer_read %grid[%c0, %c0], %pad {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<3x4xi32>, vector<2x2xi32> } : vector<2x2xi1> -> vector<2x2xi32>
  vector.print %kept : vector<2x2xi32>

  // The second row lies outside the memref, and none of its lanes is read.
  %first = arith.constant dense<[[false, true], [false, false]]> : vector<2x2xi1>
  %edge = vector.maskedload %grid[%c2, %c0], %first, %nines : memref<3x4xi32>, vector<2x2xi1>, vector<2x2xi32> into vector<2x2xi32>
  vector.print %edge : vector<2x2xi32>
  %spread = vector.expandload %grid[%c1, %c0], %lanes, %nines : memref<3x4xi32>, vector<2x2xi1>, vector<2x2xi32> into vector<2x2xi32>
  vector.print %spread : vector<2x2xi32>
  %one = vector.load %grid[%c2, %c1] : memref<3x4xi32>, vector<i32>
  vector.print %one : vector<i32>

  %rows = vector.type_cast %grid : memref<3x4xi32> to memref<3xvector<4xi32>>
  %blank = vector.broadcast %pad : i32 to vector<4xi32>
  %last = vector.transfer_read %rows[%c2], %blank : memref<3xvector<4xi32>>, vector<2x4xi32>
  vector.print %last : vector<2x4xi32>

  %offsets = arith.constant dense<[[3, 2], [0, 3]]> : vector<2x2xi32>
  vector.scatter %grid[%c0, %c0][%offsets], %lanes, %spread : memref<3x4xi32>, vector<2x2xi32>, vector<2x2xi1>, vector<2x2xi32>
  vector.store %nines, %grid[%c1, %c1] : memref<3x4xi32>, vector<2x2xi32>
  vector.transfer_write %one, %grid[%c2, %c0] : vector<i32>, memref<3x4xi32>
  %all = vector.load %grid[%c0, %c0] : memref<3x4xi32>, vector<3x4xi32>
  vector.print %all : vector<3x4xi32>
  return
}
