package dev.heddle.analysis.flow;

import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Use;
import dev.heddle.ir.Value;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Which values may still be used, at the borders of the blocks of a region whose ops hold no
 * regions. Constants are left out, since they can be made again anywhere.
 */
public final class Liveness {
  private final Map<Block, Set<Value>> liveIn = new IdentityHashMap<>();

  public Liveness(Region region) {
    for (Block block : region.blocks()) {
      liveIn.put(block, new LinkedHashSet<>());
    }
    for (Block block : region.blocks()) {
      for (Operation op : block) {
        for (Value operand : op.operands()) {
          if (operand.block() != block && operand.constant() == null) {
            spreadBackwards(operand, block, entered -> setOf(entered).add(operand));
          }
        }
      }
    }
  }

  /** Returns the blocks of a value's region that it enters alive. Uses in nested regions count. */
  public static Set<Block> blocksEnteredBy(Value value) {
    Set<Block> entered = new LinkedHashSet<>();
    for (Use use : value.uses()) {
      spreadBackwards(value, value.block().region().ancestorOf(use.user()).block(), entered::add);
    }
    return entered;
  }

  private static void spreadBackwards(Value value, Block user, Predicate<Block> markIfNew) {
    Deque<Block> pending = new ArrayDeque<>(List.of(user));
    while (!pending.isEmpty()) {
      Block block = pending.pop();
      if (block != value.block() && markIfNew.test(block)) {
        for (Operation branch : block.branches()) {
          pending.push(branch.block());
        }
      }
    }
  }

  private Set<Value> setOf(Block block) {
    return Objects.requireNonNull(liveIn.get(block));
  }

  /** The values from other blocks that this block, or one that it reaches, may use. */
  public Set<Value> atStartOf(Block block) {
    return Collections.unmodifiableSet(setOf(block));
  }

  /** Returns the values that are defined before some op that passes the test, and used after it. */
  public Set<Value> across(Block block, Predicate<Operation> test) {
    Set<Value> live = new LinkedHashSet<>();
    for (Block successor : block.successors()) {
      live.addAll(setOf(successor));
    }
    Set<Value> crossing = new LinkedHashSet<>();
    for (Operation op = block.last(); op != null; op = op.previous()) {
      op.results().forEach(live::remove);
      if (test.test(op)) {
        crossing.addAll(live);
        live.clear();
      }
      for (Value operand : op.operands()) {
        if (operand.constant() == null) {
          live.add(operand);
        }
      }
    }
    return crossing;
  }
}
