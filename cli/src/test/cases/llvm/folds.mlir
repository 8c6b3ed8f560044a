// heddle opt --canonicalize --allow-unregistered-dialect
llvm.func @f(%p: !llvm.ptr, %i: i32, %s: !llvm.struct<(i32, struct<(i32, i32)>)>, %v: vector<1xi32>, %w: vector<1xi32>, %q: vector<2x!llvm.ptr>, %l: i64) {
  %z = llvm.mlir.constant(0 : i32) : i32
  %o = llvm.mlir.constant(1 : i32) : i32
  %big = llvm.mlir.constant(40 : i32) : i32
  %ix = llvm.mlir.constant(3 : index) : i64
  %hu = llvm.mlir.constant(536870912 : i64) : i64
  %hv = llvm.mlir.constant(268435455 : i64) : i64
  %n = llvm.mlir.zero : !llvm.ptr
  %al = llvm.alloca %o x i32 : (i32) -> !llvm.ptr
  %a = llvm.getelementptr %p[0] : (!llvm.ptr) -> !llvm.ptr, i8
  %b = llvm.getelementptr %p[%o, %i] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<4 x i8>
  %b1 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<4 x i8>
  %b2 = llvm.getelementptr %p[%hu, %hv] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4 x i8>
  %c = llvm.icmp "eq" %i, %i : i32
  %c1 = llvm.icmp "ne" %v, %v : vector<1xi32>
  %c2 = llvm.icmp "sle" %i, %i : i32
  %c3 = llvm.icmp "eq" %n, %al : !llvm.ptr
  %c4 = llvm.icmp "eq" %z, %o : i32
  %d = llvm.or %z, %o : i32
  %d1 = llvm.or %i, %z : i32
  %d2 = llvm.shl %o, %o : i32
  %d3 = llvm.shl %o, %big : i32
  %d4 = llvm.zext %o : i32 to i64
  %d5 = llvm.add %o, %i : i32
  %d6 = llvm.shl %ix, %ix : i64
  %e = llvm.insertvalue %i, %s[1, 0] : !llvm.struct<(i32, struct<(i32, i32)>)>
  %e0 = llvm.insertvalue %o, %e[0] : !llvm.struct<(i32, struct<(i32, i32)>)>
  %e1 = llvm.extractvalue %e0[1, 0] : !llvm.struct<(i32, struct<(i32, i32)>)>
  %e2 = llvm.extractvalue %e0[1, 1] : !llvm.struct<(i32, struct<(i32, i32)>)>
  %e3 = llvm.extractvalue %e0[1] : !llvm.struct<(i32, struct<(i32, i32)>)>
  %u = llvm.mlir.undef : !llvm.array<2 x i32>
  %u1 = llvm.extractvalue %u[1] : !llvm.array<2 x i32>
  %k = llvm.mlir.constant(dense<[4, 5]> : tensor<2xi32>) : !llvm.array<2 x i32>
  %k1 = llvm.extractvalue %k[1] : !llvm.array<2 x i32>
  %m = llvm.mlir.constant([4 : i32, 5 : i32]) : !llvm.struct<(i32, i32)>
  %m1 = llvm.extractvalue %m[1] : !llvm.struct<(i32, i32)>
  %sh = llvm.shufflevector %v, %w [1] : vector<1xi32>
  %f = llvm.bitcast %i : i32 to f32
  %f1 = llvm.bitcast %f : f32 to vector<1xi32>
  %g = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  %g1 = llvm.addrspacecast %g : !llvm.ptr<1> to !llvm.ptr<2>
  %ad = llvm.mlir.addressof @f : !llvm.ptr
  %sel = llvm.select %c, %i, %o : i1, i32
  "ext.use"(%a,%b,%b1,%b2,%c,%c1,%c2,%c3,%c4,%d,%d1,%d2,%d3,%d4,%d5,%d6,%e1,%e2,%e3,%u1,%k1,%m1,%sh,%f1,%g1,%ad,%sel) : (!llvm.ptr,!llvm.ptr,!llvm.ptr,!llvm.ptr,i1,vector<1xi1>,i1,i1,i1,i32,i32,i32,i32,i64,i32,i64,i32,i32,!llvm.struct<(i32, i32)>,i32,i32,i32,vector<1xi32>,vector<1xi32>,!llvm.ptr<2>,!llvm.ptr,i32) -> ()
  llvm.return
}
