package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.FloatAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.FloatType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The intrinsics that tell LLVM something about the program, or stop it. */
public final class Hints {
  private Hints() {}

  /** Promises that a condition holds. */
  @Op(
      name = "intr.assume",
      format =
          "$condition `` custom<Bundles>($bundleOperands, $bundleSizes, $bundleTags) `:`"
              + " type($condition) attr-dict")
  public abstract static class LlvmAssume extends Operation implements Bundled {
    @Operand(Constraints.Bool.class)
    public abstract Value condition();

    @Override
    @Operand
    public abstract List<Value> bundleOperands();

    @Override
    @Attr(value = SIZES, bits = 32)
    public abstract long[] bundleSizes();

    @Override
    @Attr(TAGS)
    public abstract Optional<ArrayAttr> bundleTags();
  }

  /** Passes on a value, and says what it most likely is. */
  @Op(name = "intr.expect", format = "$value `,` $expected attr-dict `:` type($value)")
  public abstract static class LlvmExpect extends Operation implements Pure {
    @Operand(LlvmConstraints.OneInt.class)
    public abstract Value value();

    @Operand(type = "value")
    public abstract Value expected();

    @Result(type = "value")
    public abstract Value result();
  }

  /** Passes on a value, and says how likely it is to equal another. */
  @Op(
      name = "intr.expect.with.probability",
      format =
          "$value `,` $expected `,` custom<Probability>($probability) attr-dict `:` type($value)")
  public abstract static class LlvmExpectWithProbability extends Operation implements Pure {
    @Operand(LlvmConstraints.OneInt.class)
    public abstract Value value();

    @Operand(type = "value")
    public abstract Value expected();

    @Attr("prob")
    public abstract FloatAttr probability();

    @Result(type = "value")
    public abstract Value result();

    @Override
    protected void verify() {
      require(probability().type() == FloatType.F64, "needs a probability of type f64");
    }

    /** An f64 without its type. */
    static final class Probability implements Directive {
      @Override
      public void parse(Parser parser, List<Slot> slots) {
        slots.getFirst().setAttribute(parser.attribute(FloatType.F64));
      }

      @Override
      public void print(Printer printer, List<Slot> slots) {
        printer.attributeWithoutType(Objects.requireNonNull(slots.getFirst().attribute()));
      }
    }
  }

  /** Asks for memory to be brought into a cache. */
  @Op(name = "intr.prefetch")
  public abstract static class LlvmPrefetch extends Operation {
    @Operand(PointerType.class)
    public abstract Value pointer();

    @Attr(value = "rw", bits = 32)
    public abstract long forWriting();

    @Attr(value = "hint", bits = 32)
    public abstract long locality();

    @Attr(value = "cache", bits = 32)
    public abstract long isData();
  }

  /** Marks where stack memory comes into use. */
  @Op(name = "intr.lifetime.start", format = "$pointer attr-dict `:` type($pointer)")
  public abstract static class LlvmLifetimeStart extends Operation {
    @Operand(PointerType.class)
    public abstract Value pointer();
  }

  /** Marks where stack memory goes out of use. */
  @Op(name = "intr.lifetime.end", format = "$pointer attr-dict `:` type($pointer)")
  public abstract static class LlvmLifetimeEnd extends Operation {
    @Operand(PointerType.class)
    public abstract Value pointer();
  }

  /** Stops the program. */
  @Op(name = "intr.trap", format = "attr-dict")
  public abstract static class LlvmTrap extends Operation {}

  /** Stops in the debugger. */
  @Op(name = "intr.debugtrap", format = "attr-dict")
  public abstract static class LlvmDebugTrap extends Operation {}
}
