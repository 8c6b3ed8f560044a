package dev.heddle.ir.attr;

import dev.heddle.ir.type.TextSink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The base of attributes that are sets of flags, such as {@code #arith.fastmath<nnan,ninf>}. */
public abstract class FlagsAttr extends DialectAttr {
  /**
   * How one kind of flags is written. The empty set is {@code none}.
   *
   * @param names the keyword of each flag, from bit 0 upwards
   * @param separator what is printed between two flags
   * @param all the keyword for the full set, if there is one
   */
  public record Syntax(
      String dialectName,
      String mnemonic,
      List<String> names,
      String separator,
      @Nullable String all) {
    public int allBits() {
      return (1 << names.size()) - 1;
    }

    /** The bits that a keyword stands for, or -1 if it is unknown. */
    public int bitsOf(String keyword) {
      int index = names.indexOf(keyword);
      if (index >= 0) {
        return 1 << index;
      }
      if (keyword.equals(all)) {
        return allBits();
      }
      return keyword.equals("none") ? 0 : -1;
    }
  }

  private final Syntax syntax;
  private final int bits;

  protected FlagsAttr(Syntax syntax, int bits) {
    super(syntax.dialectName(), syntax.mnemonic(), bits);
    if ((bits & ~syntax.allBits()) != 0) {
      throw new IllegalArgumentException("unknown " + syntax.mnemonic() + " flags in " + bits);
    }
    this.syntax = syntax;
    this.bits = bits;
  }

  public final int bits() {
    return bits;
  }

  public final boolean isEmpty() {
    return bits == 0;
  }

  /** Whether every flag of a mask is set. */
  public final boolean has(int mask) {
    return (bits & mask) == mask;
  }

  @Override
  public final void printBody(TextSink out) {
    out.text('<').text(keywords()).text('>');
  }

  private String keywords() {
    String all = syntax.all();
    if (all != null && bits == syntax.allBits()) {
      return all;
    }
    List<String> set = new ArrayList<>();
    for (int rest = bits; rest != 0; rest &= rest - 1) {
      set.add(syntax.names().get(Integer.numberOfTrailingZeros(rest)));
    }
    return set.isEmpty() ? "none" : String.join(syntax.separator(), set);
  }
}
