package dev.heddle.dialects.affine;

import dev.heddle.ir.Folder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.ShapedType;
import java.util.List;

/** Splits an index into its digits in a mixed radix. */
@Op(
    name = "delinearize_index",
    format =
        "$linearIndex `into` custom<ParenIndexList>($dynamicBasis, $staticBasis) attr-dict `:`"
            + " type($multiIndex)")
public abstract class DelinearizeIndex extends BasisOp {
  @Operand(IndexType.class)
  @Override
  public abstract Value linearIndex();

  @Result(IndexType.class)
  @Override
  public abstract List<Value> multiIndex();

  @Override
  protected void verify() {
    super.verify();
    for (long radix : staticBasis()) {
      require(radix > 0 || radix == ShapedType.DYNAMIC, "needs a positive basis");
    }
  }

  @Override
  public boolean fold(Folder folder) {
    if (resultCount() < 2) {
      return resultCount() == 1 && folder.to(linearIndex());
    }
    if (!(folder.constant(linearIndex()) instanceof IntegerAttr linear
        && knownRadices(folder) instanceof long[] radices)) {
      return false;
    }
    long[] digits = new long[resultCount()];
    digits[0] = linear.value();
    for (int i = radices.length; i > 0; i--) {
      digits[i] = Math.floorMod(digits[0], radices[i - 1]);
      digits[0] = Math.floorDiv(digits[0], radices[i - 1]);
    }
    for (long digit : digits) {
      folder.to(IntegerAttr.index(digit));
    }
    return true;
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return Delinearizations.cancelLowDigits(this, rewriter)
        || Delinearizations.dropUnitDigits(this, rewriter)
        || Delinearizations.splitLastDigit(this, rewriter);
  }
}
