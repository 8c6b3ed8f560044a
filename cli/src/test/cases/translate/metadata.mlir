// heddle translate --mlir-to-llvmir

#root = #llvm.tbaa_root<id = "types">
#anonymous = #llvm.tbaa_root
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#other = #llvm.tbaa_type_desc<id = "other", members = {<#anonymous, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>
#second = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 4>
#fixed = #llvm.tbaa_tag<base_type = #other, access_type = #other, offset = 0, constant = true>
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "call">
#named = #llvm.alias_scope_domain<id = "shared">
#in = #llvm.alias_scope<id = distinct[1]<>, domain = #domain, description = "input">
#out = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>
#global = #llvm.alias_scope<id = "global", domain = #named>
#inner = #llvm.access_group<id = distinct[3]<>>
#outer = #llvm.access_group<id = distinct[4]<>>
#then = #llvm.loop_annotation<disableNonforced = true>
#hints = #llvm.loop_annotation<
  disableNonforced = false,
  vectorize = <disable = false, predicateEnable = true, scalableEnable = false, width = 8 : i32,
               followupVectorized = #then, followupEpilogue = #then, followupAll = #then>,
  interleave = <count = 2 : i32>,
  unroll = <disable = true, count = 4 : i32, runtimeDisable = true, full = true,
            followupUnrolled = #then, followupRemainder = #then, followupAll = #then>,
  unrollAndJam = <disable = false, count = 3 : i32, followupOuter = #then, followupInner = #then,
                  followupRemainderOuter = #then, followupRemainderInner = #then, followupAll = #then>,
  licm = <disable = true, versioningDisable = true>,
  distribute = <disable = true, followupCoincident = #then, followupSequential = #then,
                followupFallback = #then, followupAll = #then>,
  pipeline = <disable = true, initiationinterval = 5 : i32>,
  peeled = <count = 6 : i32>,
  unswitch = <partialDisable = true>,
  mustProgress = true, isVectorized = true, parallelAccesses = #inner, #outer>
#opposite = #llvm.loop_annotation<
  vectorize = <disable = true, predicateEnable = false, scalableEnable = true>,
  unroll = <disable = false, runtimeDisable = false, full = false>,
  unrollAndJam = <disable = true>,
  licm = <disable = false, versioningDisable = false>,
  distribute = <disable = false>,
  pipeline = <disable = false>,
  unswitch = <partialDisable = false>,
  mustProgress = false, isVectorized = false>

llvm.func @touch(!llvm.ptr)

llvm.func @aliases(%p: !llvm.ptr, %q: !llvm.ptr, %n: i64) {
  %a = llvm.load %p {tbaa = [#second], alias_scopes = [#in], noalias_scopes = [#out, #global]} : !llvm.ptr -> i32
  %b = llvm.load %p invariant invariant_group {tbaa = [#fixed], nontemporal} : !llvm.ptr -> i32
  llvm.store %a, %q invariant_group {access_groups = [#inner], nontemporal, tbaa = []} : i32, !llvm.ptr
  %c = llvm.atomicrmw add %q, %b monotonic {access_groups = [#inner, #outer]} : !llvm.ptr, i32
  %d = llvm.load %p dereferenceable<bytes = 8> : !llvm.ptr -> !llvm.ptr
  %e = llvm.inttoptr %n dereferenceable<bytes = 4, mayBeNull = true> : i64 to !llvm.ptr
  "llvm.intr.memcpy"(%q, %p, %n) <{isVolatile = true, alias_scopes = [#out], arg_attrs = [{llvm.align = 8 : i64}, {}, {}]}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.call @touch(%p) {tbaa = [#second], noalias_scopes = [#in]} : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func @loops(%again: i1, %k: i32) {
  llvm.br ^first
^first:
  llvm.cond_br %again weights([9, 1]), ^first, ^second {loop_annotation = #hints}
^second:
  llvm.switch %k : i32, ^exit [1: ^latch] {branch_weights = array<i32: 1, -1>}
^latch:
  llvm.br ^second {loop_annotation = #opposite}
^exit:
  llvm.return
}

llvm.func spir_kernelcc @kernel() attributes {
    function_entry_count = 12 : i64, vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>,
    work_group_size_hint = array<i32: 8, 4, 1>, reqd_work_group_size = array<i32: 64, 1, 1>,
    intel_reqd_sub_group_size = 16 : i32} {
  llvm.return
}
