package dev.heddle.llvm.lower;

import dev.heddle.dialects.cf.Assert;
import dev.heddle.dialects.cf.CondBranch;
import dev.heddle.dialects.cf.Switch;
import dev.heddle.dialects.llvm.Llvm;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.dialects.ub.Poison;
import dev.heddle.dialects.ub.Unreachable;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Use;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.FileLocation;
import dev.heddle.ir.attr.StringAttr;
import dev.heddle.ir.trait.BranchEdge;
import dev.heddle.ir.trait.BranchLike;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.llvm.convert.LlvmBuilder;
import dev.heddle.llvm.convert.LoweredTypes;
import dev.heddle.llvm.convert.OpLowering;
import java.util.List;

/** Lowers the ops of the cf and ub dialects. */
public final class ControlLowering implements OpLowering {
  private static final int STANDARD_ERROR = 2;

  /** The exit code of a program that faulted, as in {@code heddle run}. */
  private static final int FAULT = 3;

  @Override
  public boolean lower(Operation op, LlvmBuilder at) {
    switch (op) {
      case Poison poison -> {
        return at.replace(op, at.poison(LoweredTypes.of(poison.result().type())));
      }
      case Unreachable _ -> Llvm.unreachable(at.builder());
      case Assert check -> assertion(at, check);
      case BranchLike branch -> {
        op.successors().forEach(successor -> lowerArguments(at, successor));
        LlvmBuilder.inheriting(op, branch(at.builder(), branch));
      }
      default -> {
        return false;
      }
    }
    return at.replace(op);
  }

  /** Retypes a block's arguments, together with what each branch passes to them. */
  private static void lowerArguments(LlvmBuilder at, Block block) {
    boolean changed = false;
    for (Value argument : block.arguments()) {
      Type original = argument.type();
      if (LoweredTypes.of(original) != original) {
        List<Use> uses = argument.uses();
        argument.setType(LoweredTypes.of(original));
        Value raised =
            at.with(Builder.atStart(block, argument.location())).cast(argument, original);
        uses.forEach(use -> use.set(raised));
        changed = true;
      }
    }
    if (changed) {
      for (BranchEdge edge : BranchEdge.into(block)) {
        edge.branch()
            .setSuccessorOperands(
                edge.index(), at.with(Builder.before(edge.branch().op())).lowered(edge.operands()));
      }
    }
  }

  private static Operation branch(Builder b, BranchLike branch) {
    return switch (branch) {
      case CondBranch choice ->
          Llvm.condBr(
              b,
              choice.condition(),
              choice.trueArguments(),
              choice.falseArguments(),
              choice.weights().orElse(null),
              choice.trueDest(),
              choice.falseDest(),
              null);
      case Switch choice ->
          Llvm.switchOp(
              b,
              choice.flag(),
              choice.defaultArguments(),
              choice.caseArguments(),
              choice.values().orElse(null),
              choice.caseSizes(),
              choice.defaultDest(),
              choice.caseDests(),
              null);
      default -> Llvm.br(b, branch.successorOperands(0), branch.op().successor(0));
    };
  }

  /** The program ends without the exit handlers, which would wait for the remaining tasks. */
  private static void assertion(LlvmBuilder at, Assert op) {
    String place = op.location().position() instanceof FileLocation position ? position + ": " : "";
    byte[] report =
        StringAttr.of(place + "error: assertion failed: " + op.message() + "\n").bytes();
    Value failed =
        Llvm.xor(at.builder(), IntegerType.I1, op.condition(), at.integer(IntegerType.I1, 1));
    Scf.when(
        at.builder(),
        failed,
        builder -> {
          LlvmBuilder inside = at.with(builder);
          inside.callFor(IntegerType.I32, "fflush", inside.nullPointer());
          inside.callFor(
              LoweredTypes.INDEX,
              "write",
              inside.integer(IntegerType.I32, STANDARD_ERROR),
              inside.string(report),
              inside.index(report.length));
          inside.call("_Exit", inside.integer(IntegerType.I32, FAULT));
        });
  }
}
