package dev.heddle.dialects.arith;

import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.decl.TypeRules;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.Type;
import java.util.List;

/** Picks one of two values by a condition, as a whole or lane by lane. */
@Op(
    name = "select",
    format =
        "$condition `,` $trueValue `,` $falseValue attr-dict `:` custom<Types>(type($condition),"
            + " type($result))")
public abstract class Select extends Operation
    implements Pure, Elementwise, Foldable, Canonicalizable {
  @Operand(Constraints.BoolLike.class)
  public abstract Value condition();

  @Operand
  public abstract Value trueValue();

  @Operand(type = "trueValue")
  public abstract Value falseValue();

  @Result(type = "trueValue")
  public abstract Value result();

  @Override
  protected void verify() {
    Type condition = condition().type();
    require(
        condition == IntegerType.I1 || condition == TypeRules.mask(result().type()),
        "needs a condition that is an i1 or has the shape of its result");
  }

  @Override
  public boolean fold(Folder folder) {
    return SelectRules.fold(this, folder);
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return SelectRules.canonicalize(this, rewriter);
  }

  /** The result's type, after the condition's unless that is i1. */
  static final class Types implements Directive {
    @Override
    public void parse(Parser parser, List<Slot> slots) {
      Type first = parser.type();
      boolean masked = parser.accept(Token.COMMA);
      slots.get(0).setTypes(List.of(masked ? first : IntegerType.I1));
      slots.get(1).setTypes(List.of(masked ? parser.type() : first));
    }

    @Override
    public void print(Printer printer, List<Slot> slots) {
      if (slots.get(0).types().getFirst() instanceof ShapedType mask) {
        printer.type(mask).text(", ");
      }
      printer.types(slots.get(1).types());
    }
  }
}
