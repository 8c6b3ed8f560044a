package dev.heddle.passes.loops.edit;

import dev.heddle.analysis.index.LinearForms;
import dev.heddle.analysis.index.Variance;
import dev.heddle.dialects.memref.IndexedAccess;
import dev.heddle.dialects.scf.For;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.StridedLayout;
import dev.heddle.passes.simd.SimdTarget;

/** How accesses move through memory as one loop advances. */
public final class Strides {
  /** Stands for a stride that is not known, as that of the rows of a dynamic shape. */
  public static final long UNKNOWN = 1L << 40;

  private final Variance variance;
  private final LinearForms forms;

  public Strides(Variance variance, LinearForms forms) {
    this.variance = variance;
    this.forms = forms;
  }

  public Strides(For loop, LinearForms forms) {
    this(new Variance(loop), forms);
  }

  /** The elements between the places of one access in consecutive iterations. */
  public long elements(IndexedAccess access) {
    if (!(access.memref().type() instanceof MemRefType type) || variance.varies(access.memref())) {
      return UNKNOWN;
    }
    StridedLayout layout = type.strided();
    long step = Nesting.step(variance.loop());
    double total = 0;
    for (int dim = 0; dim < access.indices().size(); dim++) {
      long growth = variance.stride(forms.of(access.indices().get(dim)));
      if (growth != 0) {
        if (layout == null || layout.stride(dim) == ShapedType.DYNAMIC || step == 0) {
          return UNKNOWN;
        }
        total += (double) growth * (double) layout.stride(dim) * (double) step;
      }
    }
    return Math.abs(total) < UNKNOWN ? (long) total : UNKNOWN;
  }

  /** The same distance in bytes, without its sign. */
  public long bytes(IndexedAccess access) {
    return Math.abs(elements(access)) * elementBytes(access);
  }

  public static int elementBytes(IndexedAccess access) {
    int bits = SimdTarget.laneBits(access.memref().type().elementOrSelf());
    return bits == 0 ? Long.BYTES : bits / Byte.SIZE;
  }
}
