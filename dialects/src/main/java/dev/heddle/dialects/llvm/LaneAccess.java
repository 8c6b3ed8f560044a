package dev.heddle.dialects.llvm;

import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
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
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** An instruction that reads, replaces or rearranges the lanes of a vector. */
public abstract class LaneAccess extends Operation implements Pure {
  @Operand(LlvmConstraints.OneVector.class)
  public abstract Value vector();

  /** Takes one lane out of a vector. */
  @Op(
      name = "extractelement",
      format = "$vector `[` $lane `:` type($lane) `]` attr-dict `:` type($vector)")
  public abstract static class LlvmExtractElement extends LaneAccess {
    @Operand(LlvmConstraints.OneInt.class)
    public abstract Value lane();

    @Result(type = "element(vector)")
    public abstract Value result();
  }

  /** Gives a copy of a vector in which one lane is replaced. */
  @Op(
      name = "insertelement",
      format = "$value `,` $vector `[` $lane `:` type($lane) `]` attr-dict `:` type($vector)")
  public abstract static class LlvmInsertElement extends LaneAccess {
    @Operand(type = "element(vector)")
    public abstract Value value();

    @Operand(LlvmConstraints.OneInt.class)
    public abstract Value lane();

    @Result(type = "vector")
    public abstract Value result();
  }

  /** Builds a vector from chosen lanes of two others. */
  @Op(
      name = "shufflevector",
      format =
          """
          $vector `,` $second $lanes attr-dict `:` type($vector)
          custom<ShuffledType>(type($result), ref(type($vector)), ref($lanes))\
          """)
  public abstract static class LlvmShuffleVector extends LaneAccess implements Foldable {
    @Operand(type = "vector")
    public abstract Value second();

    /** The lanes of the second vector follow those of the first; -1 stands for poison. */
    @Attr(value = "mask", bits = 32)
    public abstract long[] lanes();

    @Result(LlvmConstraints.OneVector.class)
    public abstract Value result();

    @Override
    protected void verify() {
      require(
          !vector().type(VectorType.class).isScalable()
              || Arrays.stream(lanes()).allMatch(lane -> lane == 0),
          "can take only lane 0 of a scalable vector");
    }

    @Override
    public boolean fold(Folder folder) {
      VectorType type = vector().type(VectorType.class);
      return !type.isScalable()
          && type.dim(0) == 1
          && Arrays.equals(lanes(), new long[] {0})
          && folder.to(vector());
    }

    /** Writes nothing: the result has one lane for each entry of the mask. */
    static final class ShuffledType implements Directive {
      @Override
      public void parse(Parser parser, List<Slot> slots) {
        int lanes = ((DenseArrayAttr) Objects.requireNonNull(slots.get(2).attribute())).size();
        if (!(slots.get(1).types().getFirst() instanceof VectorType type) || lanes == 0) {
          throw parser.error(
              parser.previousEnd(), "a shuffle needs a vector type and at least one lane");
        }
        slots
            .get(0)
            .setTypes(
                List.of(
                    VectorType.of(
                        new long[] {lanes},
                        type.elementType(),
                        new boolean[] {type.isScalable()})));
      }

      @Override
      public void print(Printer printer, List<Slot> slots) {}
    }
  }
}
