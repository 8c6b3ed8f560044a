// heddle opt --legalize-vectors=width=256 --cse
!floats = memref<?xf32, #core.storage<array>>
!doubles = memref<?xf64, #core.storage<array>>

func.func @widened_sum(%in: !floats, %n: index) -> f64 attributes {core.hot} {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant dense<0.0> : vector<8xf64>
  %sums = scf.for %i = %c0 to %n step %c8 iter_args(%s = %zero) -> vector<8xf64> {
    %x = vector.load %in[%i] : !floats, vector<8xf32>
    %wide = arith.extf %x : vector<8xf32> to vector<8xf64>
    %t = arith.addf %s, %wide : vector<8xf64>
    scf.yield %t : vector<8xf64>
  }
  %sum = vector.reduction <add>, %sums fastmath<reassoc> : vector<8xf64> into f64
  return %sum : f64
}

func.func @no_instruction(%data: !doubles, %i: index) attributes {core.hot} {
  %x = vector.load %data[%i] : !doubles, vector<2xf64>
  %square = arith.mulf %x, %x : vector<2xf64>
  %rest = arith.remf %square, %x : vector<2xf64>
  %sum = arith.addf %rest, %x : vector<2xf64>
  vector.store %sum, %data[%i] : !doubles, vector<2xf64>
  return
}

func.func @cold(%data: !doubles, %i: index, %mask: vector<2xi1>) {
  %x = vector.load %data[%i] : !doubles, vector<2xf64>
  vector.maskedstore %data[%i], %mask, %x : !doubles, vector<2xi1>, vector<2xf64>
  return
}
