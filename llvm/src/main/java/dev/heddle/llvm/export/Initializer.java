package dev.heddle.llvm.export;

import dev.heddle.dialects.llvm.AggregateAccess;
import dev.heddle.dialects.llvm.Conversion;
import dev.heddle.dialects.llvm.IntInstruction;
import dev.heddle.dialects.llvm.LaneAccess;
import dev.heddle.dialects.llvm.LlvmGetElementPtr;
import dev.heddle.dialects.llvm.LlvmSelect;
import dev.heddle.dialects.llvm.attr.Filler;
import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import dev.heddle.llvm.export.Literal.Expression;
import dev.heddle.llvm.export.Literal.Scalar;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Evaluates the region of a global, since LLVM IR initialises a global with one constant. */
final class Initializer {
  /** An expression repeats the text of its operands, so it could double with each op. */
  private static final int MAX_EXPRESSION_LENGTH = 1 << 14;

  private static final int MAX_LANES = 1 << 20;

  private final TypeTable types;
  private final Map<Value, Literal> values = new IdentityHashMap<>();

  private Initializer(TypeTable types) {
    this.types = types;
  }

  static Literal evaluate(Block block, TypeTable types) {
    Refusal.unless(block.arguments().isEmpty(), "cannot have arguments in its region");
    Initializer initializer = new Initializer(types);
    for (Operation op : block) {
      if (op.resultCount() == 1) {
        Refusal.blame(op, () -> initializer.values.put(op.result(0), initializer.compute(op)));
      }
    }
    return initializer.of(block.terminator().operand(0));
  }

  private Literal of(Value value) {
    return Objects.requireNonNull(values.get(value));
  }

  private Literal compute(Operation op) {
    Rules.check(op, types);
    if (Literals.of(op) instanceof Literal literal) {
      return literal;
    }
    return switch (op) {
      case AggregateAccess.LlvmInsertValue insert ->
          insert(of(insert.container()), insert.position(), 0, of(insert.value()));
      case AggregateAccess.LlvmExtractValue extract ->
          extract(of(extract.container()), extract.position());
      case LaneAccess.LlvmInsertElement insert ->
          of(insert.vector()).withPart(lane(insert, insert.lane()), of(insert.value()));
      case LaneAccess.LlvmExtractElement extract ->
          of(extract.vector()).part(lane(extract, extract.lane()));
      case LaneAccess.LlvmShuffleVector shuffle -> shuffle(shuffle);
      case LlvmSelect select when of(select.condition()) instanceof Scalar condition ->
          of(condition.bits().signum() != 0 ? select.ifTrue() : select.ifFalse());
      default -> fold(op) instanceof Literal folded ? folded : expression(op);
    };
  }

  private static Literal insert(Literal whole, long[] position, int depth, Literal value) {
    if (depth == position.length) {
      return value;
    }
    return whole.withPart(
        position[depth], insert(whole.part(position[depth]), position, depth + 1, value));
  }

  private static Literal extract(Literal whole, long[] position) {
    Literal part = whole;
    for (long index : position) {
      part = part.part(index);
    }
    return part;
  }

  private long lane(LaneAccess access, Value lane) {
    BigInteger count = BigInteger.valueOf(Literal.partCount(access.vector().type()));
    if (of(lane) instanceof Scalar number && number.bits().compareTo(count) < 0) {
      return number.bits().longValue();
    }
    throw new Refusal("needs a known lane of a fixed vector to initialise a global");
  }

  private Literal shuffle(LaneAccess.LlvmShuffleVector shuffle) {
    VectorType type = shuffle.result().type(VectorType.class);
    if (type.isScalable()) {
      return new Literal.Splat(type, of(shuffle.vector()).part(0));
    }
    long count = Literal.partCount(shuffle.vector().type());
    List<Literal> lanes = new ArrayList<>();
    for (long lane : shuffle.lanes()) {
      lanes.add(
          lane < 0
              ? Literal.filled(type.elementType(), Filler.POISON)
              : of(lane < count ? shuffle.vector() : shuffle.second()).part(lane % count));
    }
    return Literal.composite(type, i -> lanes.get((int) i));
  }

  private @Nullable Literal fold(Operation op) {
    List<Literal> operands = op.operands().stream().map(this::of).toList();
    Type type = op.result(0).type();
    if (!(type instanceof VectorType)) {
      return Arithmetic.apply(op, operands);
    }
    long count = Literal.partCount(type);
    if (count < 0
        || count > MAX_LANES
        || operands.stream()
            .anyMatch(
                operand ->
                    operand instanceof Expression || Literal.partCount(operand.type()) != count)) {
      return null;
    }
    List<Literal> lanes = new ArrayList<>();
    while (lanes.size() < count) {
      Literal lane =
          Arithmetic.apply(
              op, operands.stream().map(operand -> operand.part(lanes.size())).toList());
      if (lane == null) {
        return null;
      }
      lanes.add(lane);
    }
    return Literal.composite(type, i -> lanes.get((int) i));
  }

  /** Leaves an op to the linker, if it is one of the few that LLVM allows in a constant. */
  private Literal expression(Operation op) {
    Type type = op.result(0).type();
    String text =
        switch (op) {
          case Conversion cast when cast.input().type() == type ->
              LiteralWriter.text(of(cast.input()), types);
          case Conversion.LlvmTrunc _,
              Conversion.LlvmPtrToInt _,
              Conversion.LlvmIntToPtr _,
              Conversion.Reinterpretation _ ->
              Tokens.opcode(op) + " (" + typed(op.operand(0)) + " to " + types.of(type) + ")";
          case IntInstruction.LlvmAdd _, IntInstruction.LlvmSub _, IntInstruction.LlvmXor _ ->
              Tokens.opcode(op)
                  + Promises.of(op)
                  + " ("
                  + typed(op.operand(0))
                  + ", "
                  + typed(op.operand(1))
                  + ")";
          case LlvmGetElementPtr address ->
              Tokens.opcode(op)
                  + Promises.of(op)
                  + " ("
                  + InstructionWriter.addressOperands(address, types, this::typed)
                  + ")";
          default ->
              throw new Refusal(
                  "cannot initialise a global: its result is no constant that LLVM has");
        };
    Refusal.unless(
        text.length() <= MAX_EXPRESSION_LENGTH, "makes a constant expression that is too long");
    return new Expression(type, text);
  }

  private String typed(Value value) {
    return LiteralWriter.typed(of(value), types);
  }
}
