package dev.heddle.passes.split;

import dev.heddle.dialects.cf.Cf;
import dev.heddle.dialects.cf.Edge;
import dev.heddle.dialects.cf.Switch;
import dev.heddle.dialects.core.Core;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.Mapping;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.trait.BranchLike;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Makes the blocks of a function small and closed: none has arguments or uses another's values,
 * apart from a frame. They can then be put into different functions.
 */
final class Demotion {
  /** Saving and restoring may make a block several times heavier than this. */
  private static final long BLOCK_WEIGHT = Weights.METHOD / 4;

  private static final int MAX_CASES = 128;

  private final Region body;
  private final Value frame;
  private int slots;

  /** The first {@code reserved} slots are left for the caller's use. */
  Demotion(Region body, Value frame, int reserved) {
    this.body = body;
    this.frame = frame;
    this.slots = reserved;
  }

  /** Returns the number of slots. The function's arguments are expected in the first ones. */
  int run() {
    for (Block block : body.blocks()) {
      chainCases(block);
    }
    demoteArguments();
    for (Block block : body.blocks()) {
      cut(block);
    }
    Map<Value, Integer> homes = new IdentityHashMap<>();
    for (Block block : body.blocks()) {
      close(block, homes);
    }
    return slots;
  }

  private void chainCases(Block block) {
    if (!(block.terminator() instanceof Switch large) || large.caseDests().size() <= MAX_CASES) {
      return;
    }
    List<IntegerAttr> values = large.caseValues();
    List<Edge> cases = large.cases();
    Builder builder = Builder.before(large);
    for (int from = 0; from < cases.size(); from += MAX_CASES) {
      int to = Math.min(from + MAX_CASES, cases.size());
      Block rest = body.addBlock(List.of(), large.location());
      Cf.switchOp(
          builder, large.flag(), new Edge(rest), values.subList(from, to), cases.subList(from, to));
      builder = builder.into(rest);
    }
    Cf.br(builder, Edge.of(large, 0));
    large.erase();
  }

  /**
   * Arguments get slots of their own, so that saving one cannot spoil a value that is yet to be
   * passed.
   */
  private void demoteArguments() {
    for (Block block : body.blocks()) {
      int count = block.arguments().size();
      int first = block.isEntry() ? 0 : slots;
      slots += block.isEntry() ? 0 : count;
      for (int i = count - 1; i >= 0; i--) {
        Value argument = block.argument(i);
        argument.replaceUsesWith(
            Core.restore(
                Builder.atStart(block, argument.location()), argument.type(), frame, first + i));
        block.eraseArgument(i);
      }
      if (count > 0) {
        for (Operation branch : new LinkedHashSet<>(block.branches())) {
          saveOnEdges((BranchLike) branch, block, first);
        }
      }
    }
  }

  private void saveOnEdges(BranchLike branch, Block target, int first) {
    Operation op = branch.op();
    List<Block> successors = op.successors();
    for (int i = 0; i < successors.size(); i++) {
      if (successors.get(i) == target) {
        Block edge = new Block();
        body.insert(edge, target);
        Builder builder = Builder.atEnd(edge, op.location());
        int slot = first;
        for (Value passed : branch.successorOperands(i)) {
          Core.save(builder, passed, frame, slot++);
        }
        Cf.br(builder, new Edge(target));
        branch.setSuccessorOperands(i, List.of());
        op.setSuccessor(i, edge);
      }
    }
  }

  /** Works from the end, so that each op moves once. */
  private static void cut(Block block) {
    long weight = 0;
    for (Operation op : block.operations().reversed()) {
      weight += Weights.of(op);
      if (weight > BLOCK_WEIGHT && op != block.first()) {
        Cf.br(Builder.atEnd(block, op.location()), new Edge(block.splitBefore(op)));
        weight = 0;
      }
    }
  }

  private void close(Block block, Map<Value, Integer> homes) {
    Map<Value, Value> local = new IdentityHashMap<>();
    for (Operation op : block.operations()) {
      for (int i = 0; i < op.operandCount(); i++) {
        Value operand = op.operand(i);
        if (operand != frame && operand.block() != block) {
          op.setOperand(
              i, local.computeIfAbsent(operand, _ -> fetch(Builder.before(op), operand, homes)));
        }
      }
    }
  }

  private Value fetch(Builder builder, Value value, Map<Value, Integer> homes) {
    Operation definer = Objects.requireNonNull(value.definer());
    if (definer instanceof ConstantLike) {
      return builder.copy(definer, new Mapping()).result(0);
    }
    int slot =
        homes.computeIfAbsent(
            value,
            _ -> {
              Core.save(Builder.after(definer), value, frame, slots);
              return slots++;
            });
    return Core.restore(builder, value.type(), frame, slot);
  }
}
