package dev.heddle.dialects.memref;

import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.StridedLayout;

/** Views the buffer behind a memref with a new offset, new sizes and new strides. */
@Op(
    name = "reinterpret_cast",
    format =
        """
        $source `to` `offset` `` `:` custom<DynamicIndexList>($dynamicOffsets, $staticOffsets)
        `,` `sizes` `` `:` custom<DynamicIndexList>($dynamicSizes, $staticSizes)
        `,` `strides` `` `:` custom<DynamicIndexList>($dynamicStrides, $staticStrides)
        attr-dict `:` type($source) `to` type($result)\
        """)
public abstract class ReinterpretCast extends WindowOp {
  public MixedIndex offset() {
    return offsets().getFirst();
  }

  @Override
  protected void verify() {
    verifyWindow(1, resultType().rank());
    StridedLayout layout = Strided.layoutOf(resultType());
    verifyDeclared("offset", new long[] {layout.offset()}, staticOffsets());
    verifyDeclared("size", resultType().shape(), staticSizes());
    verifyDeclared("stride", layout.strides(), staticStrides());
  }

  /** The type may leave out what the op knows, but cannot claim more. */
  private void verifyDeclared(String what, long[] declared, long[] given) {
    for (int i = 0; i < declared.length; i++) {
      if (declared[i] != ShapedType.DYNAMIC && declared[i] != given[i]) {
        throw error("is not given the " + what + " " + declared[i] + " that its result type has");
      }
    }
  }
}
