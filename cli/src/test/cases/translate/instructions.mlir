// heddle translate --mlir-to-llvmir

llvm.func @integers(%a: i32, %b: i32, %v: vector<4xi64>) {
  %0 = llvm.add %a, %b overflow<nsw, nuw> : i32
  %1 = llvm.sub %v, %v overflow<nuw> : vector<4xi64>
  %2 = llvm.or disjoint %a, %b : i32
  %3 = llvm.sdiv exact %a, %b : i32
  %4 = llvm.mul %a, %b : i32
  %5 = llvm.shl %a, %b : i32
  %6 = llvm.lshr %a, %b : i32
  %7 = llvm.ashr %a, %b : i32
  %8 = llvm.udiv %a, %b : i32
  %9 = llvm.srem %a, %b : i32
  %10 = llvm.urem %a, %b : i32
  %11 = llvm.and %a, %b : i32
  %12 = llvm.xor %a, %b : i32
  %13 = llvm.icmp "ule" %v, %v : vector<4xi64>
  %14 = llvm.freeze %a : i32
  %15 = llvm.mlir.undef : i32
  %16 = llvm.mlir.poison : i32
  %17 = llvm.add %a, %15 : i32
  %18 = llvm.add %a, %16 : i32
  llvm.return
}

llvm.func @floats(%a: f32, %b: f32, %c: i1) {
  %0 = llvm.fadd %a, %b {fastmathFlags = #llvm.fastmath<fast>} : f32
  %1 = llvm.fsub %a, %b {fastmathFlags = #llvm.fastmath<ninf, nsz, arcp, afn, reassoc>} : f32
  %2 = llvm.fmul %a, %b : f32
  %3 = llvm.fdiv %a, %b : f32
  %4 = llvm.frem %a, %b : f32
  %5 = llvm.fneg %a : f32
  %6 = llvm.fcmp "_true" %a, %b : f32
  %7 = llvm.fcmp "ult" %a, %b {fastmathFlags = #llvm.fastmath<nnan>} : f32
  %8 = llvm.select %c, %a, %b {fastmathFlags = #llvm.fastmath<nsz>} : i1, f32
  llvm.return
}

llvm.func @conversions(%i: i32, %f: f32, %p: !llvm.ptr) {
  %0 = llvm.trunc %i overflow<nsw> : i32 to i8
  %1 = llvm.sext %i : i32 to i64
  %2 = llvm.zext nneg %i : i32 to i64
  %3 = llvm.fpext %f : f32 to !llvm.ppc_fp128
  %4 = llvm.fptrunc %f : f32 to bf16
  %5 = llvm.fptosi %f : f32 to i16
  %6 = llvm.fptoui %f : f32 to i16
  %7 = llvm.sitofp %i : i32 to f16
  %8 = llvm.uitofp nneg %i : i32 to f80
  %9 = llvm.ptrtoint %p : !llvm.ptr to i64
  %10 = llvm.inttoptr %i : i32 to !llvm.ptr<3>
  %11 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  %12 = llvm.bitcast %f : f32 to vector<2xi16>
  llvm.return
}

llvm.func @parts(%s: !llvm.struct<(i8, array<2 x f32>)>, %v: vector<2xf32>, %w: vector<[2]xf32>, %i: i32) {
  %0 = llvm.extractvalue %s[1, 0] : !llvm.struct<(i8, array<2 x f32>)>
  %1 = llvm.insertvalue %0, %s[1, 1] : !llvm.struct<(i8, array<2 x f32>)>
  %2 = llvm.extractelement %v[%i : i32] : vector<2xf32>
  %3 = llvm.insertelement %2, %w[%i : i32] : vector<[2]xf32>
  %4 = llvm.shufflevector %v, %v [3, -1, 0] : vector<2xf32>
  %5 = llvm.shufflevector %3, %w [0, 0] : vector<[2]xf32>
  %6 = llvm.mlir.constant(dense<2.5> : vector<[2]xf32>) : vector<[2]xf32>
  %7 = llvm.fmul %5, %6 : vector<[2]xf32>
  llvm.return
}

llvm.func @memory(%p: !llvm.ptr, %n: i64, %lanes: vector<2xi32>, %t: !llvm.target<"spirv.Pipe", i8, 1>) {
  %0 = llvm.alloca %n x !llvm.struct<packed (i8, i64)> {alignment = 16 : i64} : (i64) -> !llvm.ptr<5>
  %1 = llvm.getelementptr inbounds|nuw %p[%n, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, i64)>
  %2 = llvm.getelementptr nusw %p[%lanes] : (!llvm.ptr, vector<2xi32>) -> vector<2x!llvm.ptr>, f64
  %3 = llvm.load volatile %1 : !llvm.ptr -> i64
  %4 = llvm.load %p atomic syncscope("agent") acquire {alignment = 8 : i64} : !llvm.ptr -> i64
  llvm.store volatile %3, %p atomic release {alignment = 8 : i64} : i64, !llvm.ptr
  llvm.store %t, %p : !llvm.target<"spirv.Pipe", i8, 1>, !llvm.ptr
  %5 = llvm.atomicrmw volatile _xor %p, %n syncscope("singlethread") acq_rel : !llvm.ptr, i64
  %6 = llvm.cmpxchg weak volatile %p, %4, %n seq_cst monotonic {alignment = 16 : i64} : !llvm.ptr, i64
  llvm.fence syncscope("workgroup") seq_cst
  llvm.return
}

llvm.func @by_name(%x: f32, %y: f64, %n: i32) {
  %0 = llvm.call_intrinsic "llvm.canonicalize"(%x) : (f32) -> f32
  %1 = llvm.call_intrinsic "llvm.canonicalize"(%y) : (f64) -> f64
  llvm.call_intrinsic "llvm.fake.use"(%n) : (i32) -> ()
  llvm.return
}

llvm.func @converged(%n: i32) attributes {convergent} {
  %entry = llvm.call_intrinsic "llvm.experimental.convergence.entry"() : () -> !llvm.token
  llvm.call @converged(%n) ["convergencectrl"(%entry : !llvm.token)] {convergent} : (i32) -> ()
  llvm.return
}
