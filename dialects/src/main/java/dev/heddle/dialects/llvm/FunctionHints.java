package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.attr.FramePointer;
import dev.heddle.dialects.llvm.attr.Metadata;
import dev.heddle.dialects.llvm.attr.UnwindTable;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.decl.Attr;
import java.util.Optional;

/** What an LLVM function tells the optimiser and the code generator about itself. */
public abstract class FunctionHints extends GlobalObject implements HasMetadata {
  @Attr
  public abstract boolean convergent();

  @Attr("no_inline")
  public abstract boolean noInline();

  @Attr("always_inline")
  public abstract boolean alwaysInline();

  @Attr("inline_hint")
  public abstract boolean inlineHint();

  @Attr("optimize_none")
  public abstract boolean optimizeNone();

  @Attr("no_unwind")
  public abstract boolean noUnwind();

  @Attr("will_return")
  public abstract boolean willReturn();

  @Attr("arm_streaming")
  public abstract boolean armStreaming();

  @Attr("arm_locally_streaming")
  public abstract boolean armLocallyStreaming();

  @Attr("arm_streaming_compatible")
  public abstract boolean armStreamingCompatible();

  @Attr("arm_new_za")
  public abstract boolean armNewZa();

  @Attr("arm_in_za")
  public abstract boolean armInZa();

  @Attr("arm_out_za")
  public abstract boolean armOutZa();

  @Attr("arm_inout_za")
  public abstract boolean armInoutZa();

  @Attr("arm_preserves_za")
  public abstract boolean armPreservesZa();

  @Attr
  public abstract Optional<String> garbageCollector();

  @Attr("target_cpu")
  public abstract Optional<String> targetCpu();

  @Attr("tune_cpu")
  public abstract Optional<String> tuneCpu();

  @Attr("reciprocal_estimates")
  public abstract Optional<String> reciprocalEstimates();

  @Attr("prefer_vector_width")
  public abstract Optional<String> preferVectorWidth();

  @Attr("denormal_fp_math")
  public abstract Optional<String> denormalFpMath();

  @Attr("denormal_fp_math_f32")
  public abstract Optional<String> denormalFpMathF32();

  @Attr("fp_contract")
  public abstract Optional<String> fpContract();

  @Attr("instrument_function_entry")
  public abstract Optional<String> instrumentFunctionEntry();

  @Attr("instrument_function_exit")
  public abstract Optional<String> instrumentFunctionExit();

  @Attr("no_infs_fp_math")
  public abstract Optional<Boolean> noInfsFpMath();

  @Attr("no_nans_fp_math")
  public abstract Optional<Boolean> noNansFpMath();

  @Attr("no_signed_zeros_fp_math")
  public abstract Optional<Boolean> noSignedZerosFpMath();

  @Attr("memory_effects")
  public abstract Optional<Metadata> memoryEffects();

  @Attr("vscale_range")
  public abstract Optional<Metadata> vscaleRange();

  @Attr("target_features")
  public abstract Optional<Metadata> targetFeatures();

  @Attr("vec_type_hint")
  public abstract Optional<Metadata> vecTypeHint();

  @Attr
  public abstract Optional<SymbolRefAttr> personality();

  @Attr
  public abstract Optional<ArrayAttr> passthrough();

  @Attr("function_entry_count")
  public abstract Optional<Long> functionEntryCount();

  @Attr("frame_pointer")
  public abstract Optional<FramePointer> framePointer();

  @Attr("uwtable_kind")
  public abstract Optional<UnwindTable> uwtableKind();

  @Attr(value = "work_group_size_hint", bits = 32)
  public abstract Optional<long[]> workGroupSizeHint();

  @Attr(value = "reqd_work_group_size", bits = 32)
  public abstract Optional<long[]> reqdWorkGroupSize();

  @Attr(value = "intel_reqd_sub_group_size", bits = 32)
  public abstract Optional<Long> intelReqdSubGroupSize();

  @Override
  protected void verify() {
    require(!(noInline() && alwaysInline()), "cannot be both no_inline and always_inline");
    require(noInline() || !optimizeNone(), "must be no_inline if it is optimize_none");
    require(
        personality().map(SymbolRefAttr::isFlat).orElse(true),
        "needs a personality in its own module");
  }
}
