// Smooths a grid, and reports on it: loops, buffers, scalar arithmetic, calls and branches.
memref.global "private" constant @weights : memref<3xf32> = dense<[0.25, 0.5, 0.25]>

func.func private @rtclock() -> f64
func.func private @printMemrefF32(memref<*xf32>)

func.func private @noise(%seed: i64) -> f32 {
  %multiplier = arith.constant 6364136223846793005 : i64
  %shift = arith.constant 41 : i64
  %range = arith.constant 1000 : i32
  %scale = arith.constant 1.0e-3 : f32
  %product = arith.muli %seed, %multiplier : i64
  %high = arith.shrui %product, %shift : i64
  %mixed = arith.xori %high, %seed : i64
  %narrow = arith.trunci %mixed : i64 to i32
  %bounded = arith.remui %narrow, %range : i32
  %real = arith.sitofp %bounded : i32 to f32
  %unit = arith.mulf %real, %scale : f32
  return %unit : f32
}

func.func private @smooth(%in: memref<?x?xf32>, %out: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0.0 : f32
  %weights = memref.get_global @weights : memref<3xf32>
  %rows = memref.dim %in, %c0 : memref<?x?xf32>
  %columns = memref.dim %in, %c1 : memref<?x?xf32>
  %inner = arith.subi %columns, %c2 : index
  scf.parallel (%i) = (%c0) to (%rows) step (%c1) {
    scf.for %j = %c0 to %inner step %c1 {
      %mean = scf.for %k = %c0 to %c3 step %c1 iter_args(%sum = %zero) -> (f32) {
        %column = arith.addi %j, %k : index
        %x = memref.load %in[%i, %column] : memref<?x?xf32>
        %w = memref.load %weights[%k] : memref<3xf32>
        %next = math.fma %x, %w, %sum : f32
        scf.yield %next : f32
      }
      %middle = arith.addi %j, %c1 : index
      memref.store %mean, %out[%i, %middle] : memref<?x?xf32>
    }
    scf.reduce
  }
  return
}

func.func private @energy(%grid: memref<?x?xf32>, %size: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f64
  %half = arith.constant 0.5 : f64
  %total = scf.parallel (%i, %j) = (%c0, %c0) to (%size, %size) step (%c1, %c1) init (%zero) -> f64 {
    %x = memref.load %grid[%i, %j] : memref<?x?xf32>
    %wide = arith.extf %x : f32 to f64
    %above = arith.cmpf ogt, %wide, %half : f64
    %part = scf.if %above -> f64 {
      %excess = arith.subf %wide, %half : f64
      %grown = math.exp %excess : f64
      scf.yield %grown : f64
    } else {
      %root = math.sqrt %wide : f64
      %shrunk = arith.divf %root, %half : f64
      scf.yield %shrunk : f64
    }
    scf.reduce(%part : f64) {
    ^bb0(%left: f64, %right: f64):
      %both = arith.addf %left, %right : f64
      scf.reduce.return %both : f64
    }
  }
  return %total : f64
}

func.func private @halvings(%n: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  %positive = arith.cmpi sgt, %n, %zero : i64
  cf.cond_br %positive, ^count, ^done(%zero : i64)
^count:
  %last:2 = scf.while (%rest = %n, %steps = %zero) : (i64, i64) -> (i64, i64) {
    %more = arith.cmpi ne, %rest, %one : i64
    scf.condition(%more) %rest, %steps : i64, i64
  } do {
  ^bb0(%rest: i64, %steps: i64):
    %less = arith.divsi %rest, %two : i64
    %bit = arith.andi %rest, %one : i64
    %odd = arith.cmpi eq, %bit, %one : i64
    %cost = arith.select %odd, %two, %one : i64
    %further = arith.addi %steps, %cost : i64
    scf.yield %less, %further : i64, i64
  }
  cf.br ^done(%last#1 : i64)
^done(%result: i64):
  return %result : i64
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = arith.constant 8 : index
  %start = call @rtclock() : () -> f64
  %grid = memref.alloc(%size, %size) : memref<?x?xf32>
  %smoothed = memref.alloc(%size, %size) : memref<?x?xf32>
  scf.for %i = %c0 to %size step %c1 {
    scf.for %j = %c0 to %size step %c1 {
      %row = arith.muli %i, %size : index
      %place = arith.addi %row, %j : index
      %seed = arith.index_cast %place : index to i64
      %x = func.call @noise(%seed) : (i64) -> f32
      memref.store %x, %grid[%i, %j] : memref<?x?xf32>
    }
  }
  memref.copy %grid, %smoothed : memref<?x?xf32> to memref<?x?xf32>
  call @smooth(%grid, %smoothed) : (memref<?x?xf32>, memref<?x?xf32>) -> ()
  %energy = call @energy(%smoothed, %size) : (memref<?x?xf32>, index) -> f64
  %whole = arith.fptosi %energy : f64 to i64
  %steps = call @halvings(%whole) : (i64) -> i64
  %corner = memref.subview %smoothed[1, 1] [2, 2] [1, 1]
      : memref<?x?xf32> to memref<2x2xf32, strided<[?, 1], offset: ?>>
  %unranked = memref.cast %corner : memref<2x2xf32, strided<[?, 1], offset: ?>> to memref<*xf32>
  call @printMemrefF32(%unranked) : (memref<*xf32>) -> ()
  vector.print str "energy "
  vector.print %energy : f64
  vector.print %steps : i64
  memref.dealloc %grid : memref<?x?xf32>
  memref.dealloc %smoothed : memref<?x?xf32>
  return
}
