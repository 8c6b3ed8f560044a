// heddle opt
#dom = #llvm.alias_scope_domain<id = distinct[0]<>, description = "d">
#sc = #llvm.alias_scope<id = distinct[1]<>, domain = #dom>
#ag = #llvm.access_group<id = distinct[2]<>>
#root = #llvm.tbaa_root<id = "r">
#td = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>, <#root, 4>}>
#tag = #llvm.tbaa_tag<base_type = #td, access_type = #td, offset = 0, constant = true>
#un = #llvm.loop_unroll<count = 3 : i32, disable = true>
#la = #llvm.loop_annotation<unroll = #un, mustProgress = true, vectorize = <width = 4 : i32>, parallelAccesses = #ag, #ag>
llvm.func @v(i32, ...) -> i32
llvm.func internal hidden unnamed_addr fastcc @g() vscale_range(1, 4) attributes {
    memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>,
    target_features = #llvm.target_features<["+a", "-b"]>,
    uwtable_kind = #llvm.uwtableKind<sync>, vec_type_hint = #llvm.vec_type_hint<hint = i32, is_signed = true>,
    t.a = #llvm.constant_range<i32, 0, 12>,
    t.b = #llvm.overflow<nsw, nuw>,
    t.c = #llvm.vscale_range<minRange = 1 : i32, maxRange = 2 : i32>,
    t.d = #llvm.tbaa_root, t.e=#llvm.linkage<weak>, t.f=#llvm.tailcallkind<tail>, t.g=#llvm.poison,
    t.h = #llvm.address_space<3>,
    t.i = #llvm.mlir.workgroup_attribution<4 : i64, f32>,
    t.j = #llvm.target_features<[]>,
    t.k = !llvm.target<"a.b", i32, ptr, 1, 2>,
    t.l = !llvm.func<void (...)>,
    t.m = !llvm.struct<"r", (struct<"r">)>,
    t.n = !llvm.x86_amx,
    t.o = !llvm.ppc_fp128,
    t.p = !llvm.label,
    t.q = !llvm.metadata,
    t.r = !llvm.ptr<0>,
    t.s = !llvm.array<2 x tensor<f32>>} { llvm.return }
llvm.mlir.global private hidden thread_local unnamed_addr constant @s("ab") {section = "x", dso_local}
llvm.mlir.global external @t() : i32
llvm.func @f(%p: !llvm.ptr, %i: i32, %c: i1, %v: vector<2xi32>) {
  %0 = llvm.add %i, %i overflow<nsw, nuw> : i32
  %t = llvm.trunc %i overflow<nuw> : i32 to i8
  %1 = llvm.getelementptr nusw|nuw %p[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i8
  %2 = llvm.getelementptr inbounds|nuw %p[-1] : (!llvm.ptr) -> !llvm.ptr, i8
  %3 = llvm.load %p dereferenceable<bytes = 8, mayBeNull = true> {tbaa = [#tag], alias_scopes = [#sc], access_groups = [#ag]} : !llvm.ptr -> !llvm.ptr
  %4 = llvm.call @v(%i) vararg(!llvm.func<i32 (i32, ...)>) ["a"(), "b"(%i : i32)] : (i32) -> i32
  %5 = llvm.alloca %i x i32 {alignment = 0} : (i32) -> !llvm.ptr
  %6 = llvm.or disjoint %i, %i : i32
  %7 = llvm.zext nneg %i : i32 to i64
  %8 = llvm.atomicrmw _and %p, %i syncscope("a") monotonic : !llvm.ptr, i32
  %9 = llvm.inline_asm asm_dialect = att "a", "b" : () -> i32
  %10 = llvm.intr.vector.extract %v[0] : vector<1xi32> from vector<2xi32>
  %11 = llvm.select %c, %i, %i : i1, i32
  %12 = llvm.inttoptr %i dereferenceable<bytes = 4> : i32 to !llvm.ptr
  llvm.intr.assume %c : i1
  llvm.intr.assume %c [] : i1
  llvm.intr.assume %c ["a"()] : i1
  llvm.call_intrinsic "llvm.x"() [] : () -> ()
  llvm.switch %i : i32, ^a [] 
^a: llvm.switch %i : i32, ^b(%i : i32) [ -1: ^b(%i : i32), 2: ^c ] {branch_weights = array<i32: 1, 2, 3>}
^b(%x: i32): llvm.br ^c {loop_annotation = #la}
^c: llvm.unreachable
}
