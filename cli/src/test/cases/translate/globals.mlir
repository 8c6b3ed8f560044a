// heddle translate --mlir-to-llvmir

llvm.mlir.global external @imported() : i32
llvm.mlir.global extern_weak @optional() : i32
llvm.mlir.global internal @uninitialised() : i32
llvm.mlir.global common @shared(0 : i32) : i32
llvm.mlir.global weak_odr protected thread_local local_unnamed_addr constant @placed(3 : i64)
    {addr_space = 2 : i32, externally_initialized, section = "own", alignment = 8, target_specific_attrs = ["a", ["b", "c"]]} : i32
llvm.mlir.global private constant @"1st \22name\22\\\C3\A9"("tab\09 quote\22 slash\\ byte\FF\00")
llvm.mlir.global @""(true) : i32
llvm.mlir.global @unsigned(200 : ui8) : i32
llvm.mlir.global @wide(-170141183460469231731687303715884105728 : i128) : i128

llvm.mlir.global @floats(dense<[0.1, -0.0, 0x7F800000, 0xFFA00001, 1.0e-45]> : tensor<5xf32>) : !llvm.array<5 x f32>
llvm.mlir.global @doubles(dense<[-0.1, 1.0e300, 4.9e-324, 0x7FF0000000000001]> : vector<4xf64>) : vector<4xf64>
llvm.mlir.global @formats([1.5 : f16, 1.5 : bf16, -1.5 : f80, 0.1 : f128, 1.0 : f8E5M2]) : !llvm.struct<packed (f16, bf16, f80, f128, i8)>

llvm.mlir.global @zeros(dense<0> : tensor<1000000000x4xi64>) : !llvm.array<1000000000 x vector<4xi64>>
llvm.mlir.global @ones(dense<1> : tensor<2x4xi16>) : !llvm.array<2 x vector<4xi16>>
llvm.mlir.global @bits(dense<[true, false]> : vector<2xi1>) : vector<2xi1>
llvm.mlir.global @rows(dense<[[1, 2], [3, -4]]> : tensor<2x2xi8>) : !llvm.array<2 x array<2 x i8>>
llvm.mlir.global @sparse(sparse<[[0, 1], [1, 0]], [2.0, 3.0]> : tensor<2x2xf32>) : !llvm.array<2 x vector<2xf32>>
llvm.mlir.global @complex(dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>) : !llvm.array<2 x struct<(f32, f32)>>
llvm.mlir.global @stored(dense_resource<blob> : tensor<2xi32>) : !llvm.array<2 x i32>

!node = !llvm.struct<"a node", (ptr, array<3 x struct<"pair", (i32, f64)>>, struct<()>)>
llvm.mlir.global internal @linked() : !node {
  %empty = llvm.mlir.zero : !node
  %self = llvm.mlir.addressof @linked : !llvm.ptr
  %field = llvm.getelementptr inbounds %self[0, 1, 2] : (!llvm.ptr) -> !llvm.ptr, !node
  %six = llvm.mlir.constant(6 : i32) : i32
  %square = llvm.mul %six, %six : i32
  %real = llvm.sitofp %square : i32 to f64
  %a = llvm.insertvalue %field, %empty[0] : !node
  %b = llvm.insertvalue %square, %a[1, 2, 0] : !node
  %unused = llvm.insertvalue %six, %b[1, 2, 0] : !node
  %c = llvm.insertvalue %real, %b[1, 2, 1] : !node
  %copy = llvm.extractvalue %c[1, 2] : !node
  %d = llvm.insertvalue %copy, %c[1, 0] : !node
  llvm.return %d : !node
}

llvm.mlir.global @distance() : i32 {
  %from = llvm.mlir.addressof @imported : !llvm.ptr
  %far = llvm.mlir.addressof @optional : !llvm.ptr
  %a = llvm.ptrtoint %from : !llvm.ptr to i64
  %b = llvm.ptrtoint %far : !llvm.ptr to i64
  %bytes = llvm.sub %b, %a : i64
  %short = llvm.trunc %bytes : i64 to i32
  llvm.return %short : i32
}

llvm.mlir.global @lanes() : vector<3xi32> {
  %v = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<2xi32>
  %one = llvm.mlir.constant(1 : i32) : i32
  %shifted = llvm.shl %v, %v : vector<2xi32>
  %last = llvm.extractelement %shifted[%one : i32] : vector<2xi32>
  %less = llvm.icmp "slt" %last, %one : i32
  %most = llvm.select %less, %one, %last : i1, i32
  %w = llvm.insertelement %most, %v[%one : i32] : vector<2xi32>
  %mixed = llvm.shufflevector %shifted, %w [3, -1, 0] : vector<2xi32>
  llvm.return %mixed : vector<3xi32>
}

{-# dialect_resources: { builtin: { blob: "0x0400000007000000FFFFFFFF" } } #-}
