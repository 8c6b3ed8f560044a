package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.DenseArrayAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.VectorType;
import java.util.List;

/** Picks along the leading dimension from two vectors that are numbered one after the other. */
@Op(
    name = "shuffle",
    format =
        "$first `,` $second $mask attr-dict `:` type($first) `,` type($second) ``"
            + " custom<Inferred>(type($first), $mask, type($result))")
public abstract class Shuffle extends Operation implements Pure {
  @Operand(VectorConstraints.Fixed.class)
  public abstract Value first();

  @Operand(VectorConstraints.Fixed.class)
  public abstract Value second();

  /** Returns what each entry of the result is taken from; {@link Positioned#POISON} is nowhere. */
  @Attr
  public abstract long[] mask();

  @Result(VectorConstraints.Ranked.class)
  public abstract Value result();

  /** Returns how many entries an operand offers. A vector of no dimensions offers its element. */
  public static long entries(Value operand) {
    VectorType type = operand.type(VectorType.class);
    return type.rank() == 0 ? 1 : type.dim(0);
  }

  static VectorType resultType(VectorType operand, int length) {
    List<Axis> axes = Axis.of(operand);
    if (!axes.isEmpty()) {
      axes.removeFirst();
    }
    axes.addFirst(Axis.fixed(length));
    return Axis.vector(axes, operand.elementType());
  }

  @Override
  protected void verify() {
    VectorType left = first().type(VectorType.class);
    VectorType right = second().type(VectorType.class);
    long[] mask = mask();
    require(mask.length > 0, "needs a mask that is not empty");
    require(
        left.rank() == right.rank() && resultType(left, 1) == resultType(right, 1),
        "needs operands that differ in the leading dimension at most");
    Elements.requireType(this, "result", result(), resultType(left, mask.length));
    for (long index : mask) {
      if (index < Positioned.POISON || index - entries(first()) >= entries(second())) {
        throw error("picks entry " + index + ", which neither operand has");
      }
    }
  }

  /** The result's type, which the text leaves out. */
  static final class Inferred implements Directive {
    @Override
    public void parse(Parser parser, List<Slot> slots) {
      if (!(slots.get(0).types().getFirst() instanceof VectorType operand
          && slots.get(1).attribute() instanceof DenseArrayAttr mask
          && !mask.isEmpty())) {
        throw parser.error(
            parser.previousEnd(), "a shuffle needs vectors and a mask that is not empty");
      }
      slots.get(2).setTypes(List.of(resultType(operand, mask.size())));
    }

    @Override
    public void print(Printer printer, List<Slot> slots) {}
  }
}
