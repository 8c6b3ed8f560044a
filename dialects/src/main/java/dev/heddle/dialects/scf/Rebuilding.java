package dev.heddle.dialects.scf;

import dev.heddle.ir.Block;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Changes what cannot be changed in place, such as the results of an op, and tells the driver. */
final class Rebuilding {
  private Rebuilding() {}

  /** Returns the items at whose positions {@code keep} is set. */
  static <T> List<T> select(List<T> items, BitSet keep) {
    List<T> kept = new ArrayList<>(keep.cardinality());
    for (int i = keep.nextSetBit(0); i >= 0; i = keep.nextSetBit(i + 1)) {
      kept.add(items.get(i));
    }
    return kept;
  }

  /** Returns the positions of the values that have uses. */
  static BitSet used(List<Value> values) {
    BitSet used = new BitSet(values.size());
    for (int i = 0; i < values.size(); i++) {
      used.set(i, values.get(i).isUsed());
    }
    return used;
  }

  /** Builds an op like {@code op} in front of it, which takes over its regions. */
  static Operation withRegionsOf(
      Operation op, List<Value> operands, List<Type> types, Rewriter rewriter) {
    OpState state = OpState.like(op).operands(operands).results(types);
    for (int i = 0; i < op.regionCount(); i++) {
      state.addRegion();
    }
    Operation rebuilt = rewriter.before(op).insert(state.create());
    for (int i = 0; i < op.regionCount(); i++) {
      rebuilt.region(i).takeBlocks(op.region(i));
    }
    return rebuilt;
  }

  /** Replaces {@code op} with one that has other operands, and of its results the kept ones. */
  static boolean retainResults(Operation op, List<Value> operands, BitSet keep, Rewriter rewriter) {
    Operation rebuilt = withRegionsOf(op, operands, select(op.resultTypes(), keep), rewriter);
    List<Value> kept = select(op.results(), keep);
    for (int i = 0; i < kept.size(); i++) {
      rewriter.replaceUses(kept.get(i), rebuilt.result(i));
    }
    return rewriter.erase(op);
  }

  /** Keeps the first {@code fixed} operands of a terminator, and of the others the kept ones. */
  static void retainOperands(Operation terminator, int fixed, BitSet keep, Rewriter rewriter) {
    setOperands(terminator, select(terminator.operands(), fixed, keep), rewriter);
  }

  /** Returns the first {@code fixed} values, and of the others the kept ones. */
  static List<Value> select(List<Value> values, int fixed, BitSet keep) {
    List<Value> kept = new ArrayList<>(values.subList(0, fixed));
    kept.addAll(select(values.subList(fixed, values.size()), keep));
    return kept;
  }

  /** Replaces a terminator, so that the driver sees which values lose a use. */
  static void setOperands(Operation terminator, List<Value> operands, Rewriter rewriter) {
    withRegionsOf(terminator, operands, List.of(), rewriter);
    rewriter.erase(terminator);
  }

  /** Keeps the first {@code fixed} arguments of a block, and of the others the kept ones. */
  static void retainArguments(Block block, int fixed, BitSet keep) {
    for (int i = block.arguments().size() - 1; i >= fixed; i--) {
      if (!keep.get(i - fixed)) {
        block.eraseArgument(i);
      }
    }
  }

  /** Moves all but the terminator of a block in front of {@code anchor}; returns what it yields. */
  static List<Value> inline(
      Block block, List<Value> arguments, Operation anchor, Rewriter rewriter) {
    for (int i = 0; i < arguments.size(); i++) {
      rewriter.replaceUses(block.argument(i), arguments.get(i));
    }
    for (Operation op : block) {
      if (op != block.last()) {
        op.moveBefore(anchor);
        rewriter.modified(op);
      }
    }
    return List.copyOf(block.terminator().operands());
  }
}
