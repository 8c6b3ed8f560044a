// heddle translate --mlir-to-llvmir

module attributes {
    llvm.target_triple = "x86_64-unknown-linux-gnu", llvm.data_layout = "e-m:e-i64:64-n8:16:32:64-S128",
    llvm.module_asm = ["# first", "# \"second\""], llvm.ident = "a front end", llvm.commandline = "front -O2",
    llvm.dependent_libraries = ["m", "z"]} {
  llvm.func @unwinder(...) -> i32

  llvm.func @parameters(
      !llvm.ptr {llvm.sret = i64, llvm.noalias, llvm.writeonly},
      !llvm.ptr {llvm.byval = !llvm.struct<(i8, f32)>, llvm.align = 4 : i64, llvm.alignstack = 8 : i64},
      !llvm.ptr {llvm.nocapture, llvm.nofree, llvm.nonnull, llvm.readonly, llvm.dereferenceable = 16 : i64},
      !llvm.ptr {llvm.readnone, llvm.nest, llvm.dereferenceable_or_null = 2 : i64, llvm.allocptr},
      !llvm.ptr {llvm.byref = i32, front.note = "dropped"},
      i8 {llvm.signext, llvm.noundef, llvm.allocalign},
      i8 {llvm.zeroext, llvm.inreg, llvm.range = #llvm.constant_range<i8, -3, 9>})

  llvm.func extern_weak hidden @identity(i16 {llvm.returned}) -> (i16 {llvm.noundef})

  llvm.func linkonce_odr protected unnamed_addr fastcc @tuned() vscale_range(1, 4) attributes {
      alignment = 32 : i64, section = ".text.\22hot\22", garbageCollector = "shadow-stack", personality = @unwinder,
      convergent, no_inline, optimize_none, no_unwind, will_return, dso_local,
      target_cpu = "znver4", tune_cpu = "generic", target_features = #llvm.target_features<["+avx2", "-sse4a"]>,
      reciprocal_estimates = "all", prefer_vector_width = "256", denormal_fp_math = "ieee,ieee",
      denormal_fp_math_f32 = "preserve-sign,ieee", fp_contract = "fast", no_infs_fp_math = true,
      no_nans_fp_math = false, no_signed_zeros_fp_math = true, instrument_function_entry = "enter",
      instrument_function_exit = "leave", frame_pointer = #llvm.framePointerKind<"non-leaf">,
      uwtable_kind = #llvm.uwtableKind<sync>,
      memory_effects = #llvm.memory_effects<other = read, argMem = readwrite, inaccessibleMem = none,
                                            errnoMem = write, targetMem0 = read, targetMem1 = none>,
      passthrough = ["cold", "our own", ["alignstack", "16"], ["key", "a \22value\22"]]} {
    llvm.return
  }

  llvm.func cc_10 @streaming() attributes {always_inline, arm_streaming, arm_in_za, uwtable_kind = #llvm.uwtableKind<async>}
  llvm.func @local() attributes {inline_hint, arm_locally_streaming, arm_new_za, uwtable_kind = #llvm.uwtableKind<none>}
  llvm.func @compatible() attributes {arm_streaming_compatible, arm_out_za, frame_pointer = #llvm.framePointerKind<none>}
  llvm.func @both() attributes {arm_inout_za, passthrough = [["uwtable", "1"], ["vscale_range", "8589934596"], ["memory", "1"]]}
  llvm.func @keeps() attributes {arm_preserves_za, passthrough = [["empty", ""]]}

  llvm.func @calls(%f: !llvm.ptr, %x: i16, %y: f32) -> i16 {
    llvm.call fastcc notail @tuned() {convergent, no_unwind, will_return, no_inline} : () -> ()
    %a = llvm.call tail @identity(%x) {always_inline, inline_hint} : (i16 {llvm.signext}) -> (i16 {llvm.noundef})
    %b = llvm.call %f(%y) ["deopt"(%a, %y : i16, f32), "odd \22tag"()] {fastmathFlags = #llvm.fastmath<nnan, contract>,
        memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>}
        : !llvm.ptr, (f32) -> f32
    %c = llvm.call @unwinder(%b, %a) vararg(!llvm.func<i32 (...)>) : (f32, i16) -> i32
    %d = llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel
        operand_attrs = [{elementtype = i16}, {}] "mov $0, $1\0A", "=r,*m,r" %f, %x : (!llvm.ptr, i16) -> i16
    llvm.return %d : i16
  }
}
