package dev.heddle.dialects.affine;

import dev.heddle.ir.Folder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.UnitAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.IntegerType;
import java.util.List;

/** Joins digits in a mixed radix into one index. */
@Op(
    name = "linearize_index",
    format =
        """
        `` custom<Disjoint>($disjointness) ` ` `[` $multiIndex `]` `by`
        custom<ParenIndexList>($dynamicBasis, $staticBasis) attr-dict `:` type($linearIndex)\
        """)
public abstract class LinearizeIndex extends BasisOp {
  @Operand(IndexType.class)
  @Override
  public abstract List<Value> multiIndex();

  /** The generic form spells this flag as a unit attribute or as {@code false}. */
  @Attr(value = "disjoint", orElse = "dev.heddle.ir.attr.IntegerAttr.FALSE")
  abstract Attribute disjointness();

  @Result(IndexType.class)
  @Override
  public abstract Value linearIndex();

  /** Whether each digit is promised to be below its radix, and not negative unless it is first. */
  public boolean isDisjoint() {
    return disjointness() != IntegerAttr.FALSE;
  }

  @Override
  protected void verify() {
    super.verify();
    require(
        disjointness() instanceof UnitAttr
            || (disjointness() instanceof IntegerAttr flag && flag.type() == IntegerType.I1),
        "needs attribute 'disjoint' to be a flag");
  }

  @Override
  public boolean fold(Folder folder) {
    List<Value> digits = multiIndex();
    if (digits.size() == 1) {
      return folder.to(digits.getFirst());
    }
    if (!(knownRadices(folder) instanceof long[] radices)) {
      return false;
    }
    long linear = 0;
    for (int i = 0; i < digits.size(); i++) {
      if (!(folder.constant(digits.get(i)) instanceof IntegerAttr digit)) {
        return false;
      }
      linear = (i == 0 ? 0 : linear * radices[i - 1]) + digit.value();
    }
    return folder.to(IntegerAttr.index(linear));
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return !multiIndex().isEmpty()
        && (Linearizations.keepDigitsTogether(this, rewriter)
            || Linearizations.dropLeadingZero(this, rewriter)
            || Linearizations.dropUnitDigits(this, rewriter));
  }

  /** The keyword {@code disjoint}, or nothing. */
  static final class Disjoint implements Directive {
    @Override
    public void parse(Parser parser, List<Slot> slots) {
      slots.getFirst().setAttribute(parser.acceptKeyword("disjoint") ? UnitAttr.UNIT : null);
    }

    @Override
    public void print(Printer printer, List<Slot> slots) {
      printer.text(slots.getFirst().attribute() == IntegerAttr.FALSE ? "" : " disjoint");
    }
  }
}
