package dev.heddle.llvm.export;

import dev.heddle.dialects.llvm.AggregateAccess;
import dev.heddle.dialects.llvm.Comparison;
import dev.heddle.dialects.llvm.Conversion;
import dev.heddle.dialects.llvm.Exits;
import dev.heddle.dialects.llvm.FloatInstruction;
import dev.heddle.dialects.llvm.IntInstruction;
import dev.heddle.dialects.llvm.LaneAccess;
import dev.heddle.dialects.llvm.LlvmAlloca;
import dev.heddle.dialects.llvm.LlvmFNeg;
import dev.heddle.dialects.llvm.LlvmFence;
import dev.heddle.dialects.llvm.LlvmFreeze;
import dev.heddle.dialects.llvm.LlvmGetElementPtr;
import dev.heddle.dialects.llvm.LlvmSelect;
import dev.heddle.dialects.llvm.LlvmSwitch;
import dev.heddle.dialects.llvm.ValueAccess;
import dev.heddle.dialects.llvm.attr.AtomicOrdering;
import dev.heddle.dialects.llvm.attr.Filler;
import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;

/** Writes an instruction from its opcode to its last operand. */
final class InstructionWriter {
  private final TypeTable types;
  private final Locals locals;
  private final CallWriter calls;
  private final StringBuilder out;

  InstructionWriter(Tables tables, Locals locals, StringBuilder out) {
    this.types = tables.types();
    this.locals = locals;
    this.calls = new CallWriter(tables, locals, out);
    this.out = out;
  }

  void write(Operation op) {
    switch (op) {
      case IntInstruction _, FloatInstruction _ -> writePair(begin(op), op);
      case Comparison.LlvmICmp compare ->
          writePair(begin(op).append(Tokens.keyword(compare.predicate())).append(' '), op);
      case Comparison.LlvmFCmp compare ->
          writePair(begin(op).append(Tokens.keyword(compare.predicate())).append(' '), op);
      case Conversion cast -> writeConversion(cast);
      case LlvmGetElementPtr address ->
          begin(op).append(addressOperands(address, types, locals::typed));
      case AggregateAccess access -> {
        begin(op).append(locals.typed(op.operands()));
        for (long index : access.position()) {
          out.append(", ").append(index);
        }
      }
      case LaneAccess.LlvmShuffleVector shuffle ->
          begin(op).append(locals.typed(op.operands())).append(", ").append(mask(shuffle));
      case LaneAccess _, LlvmSelect _, LlvmFNeg _, LlvmFreeze _ ->
          begin(op).append(locals.typed(op.operands()));
      case LlvmAlloca alloca -> writeAlloca(alloca);
      case ValueAccess access -> writeAccess(access);
      case LlvmFence fence ->
          out.append("fence").append(ordering(fence.syncscope(), fence.ordering()));
      case Terminator _ -> writeTerminator(op);
      default -> calls.write(op);
    }
  }

  private StringBuilder begin(Operation op) {
    return out.append(Tokens.opcode(op)).append(Promises.of(op)).append(' ');
  }

  private void writePair(StringBuilder line, Operation op) {
    line.append(locals.typed(op.operand(0))).append(", ").append(locals.name(op.operand(1)));
  }

  /** Only a bitcast may leave the type as it is. */
  private void writeConversion(Conversion cast) {
    Type type = cast.result().type();
    (cast.input().type() == type ? out.append("bitcast ") : begin(cast))
        .append(locals.typed(cast.input()))
        .append(" to ")
        .append(types.of(type));
  }

  /** The operands of {@code getelementptr}, which are the same in a constant. */
  static String addressOperands(
      LlvmGetElementPtr address, TypeTable types, Function<Value, String> typed) {
    StringJoiner text =
        new StringJoiner(", ").add(types.of(address.element())).add(typed.apply(address.base()));
    Iterator<Value> dynamic = address.dynamicIndices().iterator();
    for (long index : address.staticIndices()) {
      text.add(index == LlvmGetElementPtr.DYNAMIC ? typed.apply(dynamic.next()) : "i32 " + index);
    }
    return text.toString();
  }

  private String mask(LaneAccess.LlvmShuffleVector shuffle) {
    long[] lanes = shuffle.lanes();
    Type type = shuffle.result().type().withElement(IntegerType.I32);
    Literal mask =
        Arrays.stream(lanes).allMatch(lane -> lane == 0)
            ? Literal.filled(type, Filler.ZERO)
            : Literal.composite(
                type,
                i ->
                    Literals.of(
                        lanes[(int) i] < 0 ? Filler.POISON : IntegerAttr.i64(lanes[(int) i]),
                        IntegerType.I32));
    return LiteralWriter.typed(mask, types);
  }

  private void writeAlloca(LlvmAlloca alloca) {
    String space = Tokens.addressSpace(alloca.result().type(PointerType.class).addressSpace());
    begin(alloca).append(alloca.inalloca() ? "inalloca " : "").append(types.of(alloca.element()));
    out.append(", ")
        .append(locals.typed(alloca.count()))
        .append(Tokens.alignment(", ", alloca.alignment()));
    out.append(space.isEmpty() ? "" : ",").append(space);
  }

  private void writeAccess(ValueAccess access) {
    String isVolatile = Tokens.flag(access.isVolatile(), "volatile");
    String operands = " " + locals.typed(access.operands());
    out.append(Tokens.opcode(access));
    switch (access) {
      case ValueAccess.OneWay plain -> {
        boolean atomic = plain.ordering() != AtomicOrdering.NOT_ATOMIC;
        Refusal.unless(
            !atomic || plain.alignment().orElse(0L) != 0, "is atomic, so it needs an alignment");
        out.append(Tokens.flag(atomic, "atomic")).append(isVolatile);
        if (plain instanceof ValueAccess.LlvmLoad load) {
          out.append(' ').append(types.of(load.result().type())).append(',');
        }
        out.append(operands).append(atomic ? ordering(access.syncscope(), plain.ordering()) : "");
      }
      case ValueAccess.LlvmAtomicRmw update ->
          out.append(isVolatile)
              .append(' ')
              .append(Tokens.keyword(update.operator()))
              .append(operands)
              .append(ordering(access.syncscope(), update.ordering()));
      case ValueAccess.LlvmCmpXchg exchange ->
          out.append(Tokens.flag(exchange.weak(), "weak"))
              .append(isVolatile)
              .append(operands)
              .append(ordering(access.syncscope(), exchange.onSuccess()))
              .append(' ')
              .append(exchange.onFailure().keyword());
      default -> throw new Refusal("is no access that LLVM has");
    }
    out.append(Tokens.alignment(", ", access.alignment().orElse(0L)));
  }

  private static String ordering(Optional<String> scope, AtomicOrdering ordering) {
    return scope.map(name -> " syncscope(" + Tokens.quoted(name) + ")").orElse("")
        + " "
        + ordering.keyword();
  }

  private void writeTerminator(Operation op) {
    switch (op) {
      case Exits.LlvmBranch _ -> out.append("br ").append(locals.target(op, 0));
      case Exits.LlvmCondBranch branch ->
          out.append("br ")
              .append(locals.typed(branch.condition()))
              .append(", ")
              .append(locals.target(op, 0))
              .append(", ")
              .append(locals.target(op, 1));
      case LlvmSwitch branch -> writeSwitch(branch);
      case Exits.LlvmReturn exit ->
          out.append("ret ").append(exit.value().map(locals::typed).orElse("void"));
      default -> out.append(Tokens.opcode(op));
    }
  }

  private void writeSwitch(LlvmSwitch branch) {
    begin(branch)
        .append(locals.typed(branch.flag()))
        .append(", ")
        .append(locals.target(branch, 0))
        .append(" [\n");
    List<IntegerAttr> values = branch.caseValues();
    for (int i = 0; i < values.size(); i++) {
      out.append("    ")
          .append(LiteralWriter.typed(Literals.of(values.get(i), branch.flag().type()), types));
      out.append(", ").append(locals.target(branch, i + 1)).append('\n');
    }
    out.append("  ]");
  }
}
