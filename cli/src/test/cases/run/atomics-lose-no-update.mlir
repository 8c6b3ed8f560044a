// heddle run --threads 1
// heddle run --threads 2
// heddle run --threads 7
memref.global @count : memref<i32> = dense<0>
memref.global @total : memref<f64> = dense<0.5>
memref.global @bytes : memref<2xi8> = dense<[0, 1]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c50001 = arith.constant 50001 : index
  %h50001 = func.call @hide(%c50001) : (index) -> index
  %count = memref.get_global @count : memref<i32>
  %total = memref.get_global @total : memref<f64>
  %bytes = memref.get_global @bytes : memref<2xi8>
  %one = arith.constant 1 : i32
  %half = arith.constant 0.5 : f64
  %three = arith.constant 3 : i8
  scf.parallel (%i) = (%c0) to (%h50001) step (%c1) {
    %a = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
    %b = memref.atomic_rmw addf %half, %total[] : (f64, memref<f64>) -> f64
    %low = arith.index_cast %i : index to i8
    %c = memref.atomic_rmw maxu %low, %bytes[%c0] : (i8, memref<2xi8>) -> i8
    %d = memref.generic_atomic_rmw %bytes[%c1] : memref<2xi8> {
    ^bb0(%old: i8):
      %new = arith.muli %old, %three : i8
      memref.atomic_yield %new : i8
    }
  }
  %n = memref.load %count[] : memref<i32>
  %t = memref.load %total[] : memref<f64>
  %v = vector.load %bytes[%c0] : memref<2xi8>, vector<2xi8>
  vector.print %n : i32
  vector.print %t : f64
  vector.print %v : vector<2xi8>
  return
}

// No fold sees through a call.
func.func @hide(%x: index) -> index {
  return %x : index
}
