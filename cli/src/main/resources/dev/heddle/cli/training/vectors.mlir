// Scales a row in vectors, and adds up its lanes.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0.0 : f32
  %ramp = arith.constant dense<[1.0, 2.0, 3.5, 4.0]> : vector<4xf32>
  %row = memref.alloc() {alignment = 64} : memref<8xf32>
  vector.store %ramp, %row[%c0] : memref<8xf32>, vector<4xf32>
  vector.transfer_write %ramp, %row[%c4] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  %low = vector.load %row[%c0] : memref<8xf32>, vector<4xf32>
  %high = vector.transfer_read %row[%c4], %zero : memref<8xf32>, vector<4xf32>
  %first = vector.extract %high[1] : f32 from vector<4xf32>
  %factor = vector.broadcast %first : f32 to vector<4xf32>
  %scaled = vector.fma %low, %factor, %high : vector<4xf32>
  %sum = vector.reduction <add>, %scaled : vector<4xf32> into f32
  vector.print %scaled : vector<4xf32>
  vector.print %sum : f32
  memref.dealloc %row : memref<8xf32>
  return
}
