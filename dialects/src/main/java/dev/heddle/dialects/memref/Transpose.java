package dev.heddle.dialects.memref;

import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.type.AffineMapAttr;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.StridedLayout;
import java.util.List;
import java.util.Objects;

/** Views a memref with its dimensions in another order. */
@Op(
    name = "transpose",
    format = "$source custom<BareMap>($permutation) attr-dict `:` type($source) `to` type($result)")
public abstract class Transpose extends ViewOp {
  @Operand(Strided.class)
  @Override
  public abstract Value source();

  @Attr
  public abstract AffineMap permutation();

  @Result(Strided.class)
  @Override
  public abstract Value result();

  /** The dimension of the source along which a dimension of the result runs. */
  public int sourceDim(int resultDim) {
    return ((AffineExpr.Dim) permutation().result(resultDim)).position();
  }

  @Override
  protected void verify() {
    int rank = sourceType().rank();
    require(
        permutation().isPermutation() && permutation().dimCount() == rank,
        "needs a permutation of its source's dimensions");
    verifySameElements(this, sourceType(), resultType());
    StridedLayout layout = Strided.layoutOf(sourceType());
    long[] shape = new long[rank];
    long[] strides = new long[rank];
    for (int i = 0; i < rank; i++) {
      shape[i] = sourceType().dim(sourceDim(i));
      strides[i] = layout.stride(sourceDim(i));
    }
    MemRefType implied =
        MemRefType.of(
            shape,
            sourceType().elementType(),
            StridedLayout.of(layout.offset(), strides),
            sourceType().memorySpace());
    if (!implied.hasSameShape(resultType())
        || implied.strided() != Strided.layoutOf(resultType())) {
      throw wrongResult(implied);
    }
  }

  /** An affine map without {@code affine_map<...>} around it. */
  static final class BareMap implements Directive {
    @Override
    public void parse(Parser parser, List<Slot> slots) {
      slots.getFirst().setAttribute(AffineMapAttr.of(parser.affineMapBody()));
    }

    @Override
    public void print(Printer printer, List<Slot> slots) {
      printer.text(
          ((AffineMapAttr) Objects.requireNonNull(slots.getFirst().attribute()))
              .value()
              .toString());
    }
  }
}
