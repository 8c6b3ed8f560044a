// heddle translate --mlir-to-llvmir

llvm.func @llvm.sin.f32(f32) -> f32

llvm.func @floats(%x: f32, %v: vector<[2]xbf16>, %n: i32) {
  %0 = llvm.intr.sin(%x) : (f32) -> f32
  %1 = llvm.intr.cos(%x) : (f32) -> f32
  %2 = llvm.intr.tan(%x) : (f32) -> f32
  %3 = llvm.intr.asin(%x) : (f32) -> f32
  %4 = llvm.intr.acos(%x) : (f32) -> f32
  %5 = llvm.intr.atan(%x) : (f32) -> f32
  %6 = llvm.intr.sinh(%x) : (f32) -> f32
  %7 = llvm.intr.cosh(%x) : (f32) -> f32
  %8 = llvm.intr.tanh(%x) : (f32) -> f32
  %9 = llvm.intr.exp(%x) : (f32) -> f32
  %10 = llvm.intr.exp2(%x) : (f32) -> f32
  %11 = llvm.intr.exp10(%x) : (f32) -> f32
  %12 = llvm.intr.log(%x) : (f32) -> f32
  %13 = llvm.intr.log2(%x) : (f32) -> f32
  %14 = llvm.intr.log10(%x) : (f32) -> f32
  %15 = llvm.intr.sqrt(%x) : (f32) -> f32
  %16 = llvm.intr.fabs(%x) : (f32) -> f32
  %17 = llvm.intr.ceil(%x) : (f32) -> f32
  %18 = llvm.intr.floor(%x) : (f32) -> f32
  %19 = llvm.intr.trunc(%x) : (f32) -> f32
  %20 = llvm.intr.round(%x) : (f32) -> f32
  %21 = llvm.intr.roundeven(%x) : (f32) -> f32
  %22 = llvm.intr.rint(%x) : (f32) -> f32
  %23 = llvm.intr.nearbyint(%x) : (f32) -> f32
  %24 = llvm.intr.atan2(%x, %x) : (f32, f32) -> f32
  %25 = llvm.intr.pow(%x, %x) : (f32, f32) -> f32
  %26 = llvm.intr.copysign(%x, %x) : (f32, f32) -> f32
  %27 = llvm.intr.maxnum(%x, %x) : (f32, f32) -> f32
  %28 = llvm.intr.minnum(%x, %x) : (f32, f32) -> f32
  %29 = llvm.intr.maximum(%x, %x) : (f32, f32) -> f32
  %30 = llvm.intr.minimum(%x, %x) : (f32, f32) -> f32
  %31 = llvm.intr.fma(%x, %x, %x) : (f32, f32, f32) -> f32
  %32 = llvm.intr.fmuladd(%v, %v, %v) : (vector<[2]xbf16>, vector<[2]xbf16>, vector<[2]xbf16>) -> vector<[2]xbf16>
  %33 = llvm.intr.lrint(%x) : (f32) -> i64
  %34 = llvm.intr.llrint(%x) : (f32) -> i64
  %35 = llvm.intr.lround(%x) : (f32) -> i64
  %36 = llvm.intr.llround(%x) : (f32) -> i64
  %37 = llvm.intr.powi(%x, %n) {fastmathFlags = #llvm.fastmath<afn>} : (f32, i32) -> f32
  %38 = llvm.intr.ldexp(%x, %n) : (f32, i32) -> f32
  %39 = llvm.intr.frexp(%x) : (f32) -> !llvm.struct<(f32, i32)>
  %40 = llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32, f32)>
  %41 = "llvm.intr.is.fpclass"(%x) <{bit = 3 : i32}> : (f32) -> i1
  llvm.return
}

llvm.func @integers(%n: i32, %c: i1, %p: !llvm.ptr) {
  %0 = llvm.intr.bitreverse(%n) : (i32) -> i32
  %1 = llvm.intr.bswap(%n) : (i32) -> i32
  %2 = llvm.intr.ctpop(%n) : (i32) -> i32
  %3 = llvm.intr.smax(%n, %n) : (i32, i32) -> i32
  %4 = llvm.intr.smin(%n, %n) : (i32, i32) -> i32
  %5 = llvm.intr.umax(%n, %n) : (i32, i32) -> i32
  %6 = llvm.intr.umin(%n, %n) : (i32, i32) -> i32
  %7 = llvm.intr.sadd.sat(%n, %n) : (i32, i32) -> i32
  %8 = llvm.intr.uadd.sat(%n, %n) : (i32, i32) -> i32
  %9 = llvm.intr.ssub.sat(%n, %n) : (i32, i32) -> i32
  %10 = llvm.intr.usub.sat(%n, %n) : (i32, i32) -> i32
  %11 = llvm.intr.sshl.sat(%n, %n) : (i32, i32) -> i32
  %12 = llvm.intr.ushl.sat(%n, %n) : (i32, i32) -> i32
  %13 = llvm.intr.fshl(%n, %n, %n) : (i32, i32, i32) -> i32
  %14 = llvm.intr.fshr(%n, %n, %n) : (i32, i32, i32) -> i32
  %15 = llvm.intr.scmp(%n, %n) : (i32, i32) -> i2
  %16 = llvm.intr.ucmp(%n, %n) : (i32, i32) -> i2
  %17 = "llvm.intr.ctlz"(%n) <{is_zero_poison = true}> : (i32) -> i32
  %18 = "llvm.intr.cttz"(%n) <{is_zero_poison = false}> : (i32) -> i32
  %19 = "llvm.intr.abs"(%n) <{is_int_min_poison = true}> : (i32) -> i32
  %20 = "llvm.intr.sadd.with.overflow"(%n, %n) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %21 = "llvm.intr.uadd.with.overflow"(%n, %n) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %22 = "llvm.intr.ssub.with.overflow"(%n, %n) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %23 = "llvm.intr.usub.with.overflow"(%n, %n) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %24 = "llvm.intr.smul.with.overflow"(%n, %n) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %25 = "llvm.intr.umul.with.overflow"(%n, %n) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %26 = llvm.intr.expect %n, %n : i32
  %27 = llvm.intr.expect.with.probability %n, %n, 0.25 : i32
  llvm.intr.assume %c : i1
  %true = llvm.mlir.constant(true) : i1
  llvm.intr.assume %true ["align"(%p, %n : !llvm.ptr, i32)] : i1
  llvm.intr.debugtrap
  llvm.intr.trap
  llvm.return
}

llvm.func @memory(%p: !llvm.ptr, %q: !llvm.ptr<1>, %n: i64, %b: i8) {
  %0 = llvm.intr.stacksave : !llvm.ptr
  %1 = llvm.alloca %n x i8 : (i64) -> !llvm.ptr
  llvm.intr.lifetime.start %1 : !llvm.ptr
  "llvm.intr.memcpy"(%p, %q, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr<1>, i64) -> ()
  "llvm.intr.memmove"(%p, %q, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr<1>, i64) -> ()
  "llvm.intr.memcpy.inline"(%1, %p) <{isVolatile = true, len = 8 : i32}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memset"(%p, %b, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memset.inline"(%p, %b) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.prefetch"(%p) <{rw = 0 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  %2 = llvm.intr.ptrmask %p, %n : (!llvm.ptr, i64) -> !llvm.ptr
  llvm.intr.lifetime.end %1 : !llvm.ptr
  llvm.intr.stackrestore %0 : !llvm.ptr
  llvm.return
}

llvm.func @vectors(%v: vector<4xf32>, %i: vector<4xi32>, %x: f32, %n: i64) {
  %0 = "llvm.intr.vector.reduce.add"(%i) : (vector<4xi32>) -> i32
  %1 = "llvm.intr.vector.reduce.mul"(%i) : (vector<4xi32>) -> i32
  %2 = "llvm.intr.vector.reduce.and"(%i) : (vector<4xi32>) -> i32
  %3 = "llvm.intr.vector.reduce.or"(%i) : (vector<4xi32>) -> i32
  %4 = "llvm.intr.vector.reduce.xor"(%i) : (vector<4xi32>) -> i32
  %5 = "llvm.intr.vector.reduce.smax"(%i) : (vector<4xi32>) -> i32
  %6 = "llvm.intr.vector.reduce.smin"(%i) : (vector<4xi32>) -> i32
  %7 = "llvm.intr.vector.reduce.umax"(%i) : (vector<4xi32>) -> i32
  %8 = "llvm.intr.vector.reduce.umin"(%i) : (vector<4xi32>) -> i32
  %9 = "llvm.intr.vector.reduce.fadd"(%x, %v) : (f32, vector<4xf32>) -> f32
  %10 = "llvm.intr.vector.reduce.fmul"(%x, %v) : (f32, vector<4xf32>) -> f32
  %11 = llvm.intr.vector.reduce.fmax(%v) : (vector<4xf32>) -> f32
  %12 = llvm.intr.vector.reduce.fmin(%v) : (vector<4xf32>) -> f32
  %13 = llvm.intr.vector.reduce.fmaximum(%v) : (vector<4xf32>) -> f32
  %14 = llvm.intr.vector.reduce.fminimum(%v) : (vector<4xf32>) -> f32
  %15 = "llvm.intr.vscale"() : () -> i64
  %16 = llvm.intr.stepvector : vector<[4]xi32>
  %17 = llvm.intr.get.active.lane.mask %n, %n : i64, i64 to vector<4xi1>
  %18 = llvm.intr.vector.extract %v[2] : vector<2xf32> from vector<4xf32>
  %19 = llvm.intr.vector.insert %i, %16[4] : vector<4xi32> into vector<[4]xi32>
  %20 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xf32>, vector<4xf32>) -> vector<8xf32>
  %21 = "llvm.intr.vector.deinterleave2"(%v) : (vector<4xf32>) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)>
  llvm.return
}

llvm.func @masked(%p: !llvm.ptr, %ps: vector<4x!llvm.ptr>, %m: vector<4xi1>, %v: vector<4xf32>) {
  %0 = llvm.intr.masked.load %p, %m {alignment = 4 : i32, nontemporal} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  %1 = llvm.intr.masked.gather %ps, %m, %v {alignment = 1 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  %2 = "llvm.intr.masked.expandload"(%p, %m, %v) <{arg_attrs = [{llvm.align = 8 : i32}, {}, {}]}> : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.masked.store %0, %p, %m {alignment = 16 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  llvm.intr.masked.scatter %1, %ps, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  "llvm.intr.masked.compressstore"(%2, %p, %m) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  llvm.return
}

llvm.func @coroutine(%memory: !llvm.ptr) attributes {passthrough = ["presplitcoroutine"]} {
  %align = llvm.mlir.constant(0 : i32) : i32
  %null = llvm.mlir.zero : !llvm.ptr
  %no = llvm.mlir.constant(false) : i1
  %none = llvm.mlir.none : !llvm.token
  %id = llvm.intr.coro.id %align, %null, %null, %null : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  %size = llvm.intr.coro.size : i64
  %alignment = llvm.intr.coro.align : i64
  %handle = llvm.intr.coro.begin %id, %memory : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %promise = llvm.intr.coro.promise %handle, %align, %no : (!llvm.ptr, i32, i1) -> !llvm.ptr
  %saved = llvm.intr.coro.save %handle : (!llvm.ptr) -> !llvm.token
  llvm.intr.coro.resume %memory : !llvm.ptr
  %state = llvm.intr.coro.suspend %saved, %no : i8
  %frame = llvm.intr.coro.free %id, %handle : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %ended = llvm.intr.coro.end %handle, %no, %none : (!llvm.ptr, i1, !llvm.token) -> i1
  llvm.return
}
