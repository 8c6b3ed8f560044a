package dev.heddle.dialects.scf;

import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.trait.RegionBranch;
import dev.heddle.ir.trait.RegionBranch.Handover;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Simplifies the values that an op passes through its regions. A receiver is a result or a block
 * argument that some {@link Handover} feeds.
 */
final class PassedValues {
  private final Operation op;

  /** What each receiver is given, in the order of the handovers. */
  private final Map<Value, List<Value>> incoming = new LinkedHashMap<>();

  private final List<Handover> handovers;

  private PassedValues(RegionBranch branch) {
    this.op = branch.op();
    this.handovers = branch.allEdges();
    for (Handover handover : handovers) {
      for (int i = 0; i < handover.passed().size(); i++) {
        listAt(incoming, handover.received().get(i)).add(handover.passed().get(i));
      }
    }
  }

  private static List<Value> listAt(Map<Value, List<Value>> lists, Value key) {
    return lists.computeIfAbsent(key, absent -> new ArrayList<>(2));
  }

  /**
   * Takes the uses away from each receiver that always equals an outer value or another receiver.
   */
  static boolean bypass(RegionBranch branch, Rewriter rewriter) {
    PassedValues values = new PassedValues(branch);
    return !values.incoming.isEmpty()
        && (values.bypassInvariants(rewriter) || values.bypassDuplicates(rewriter));
  }

  private boolean bypassInvariants(Rewriter rewriter) {
    Map<Value, Value> origins = origins();
    boolean changed = false;
    for (Value receiver : incoming.keySet()) {
      Value origin = origins.getOrDefault(receiver, receiver);
      if (origin != receiver && receiver.isUsed()) {
        rewriter.replaceUses(receiver, origin);
        changed = true;
      }
    }
    return changed;
  }

  /** Maps each receiver to the one outer value that reaches it, or else to itself. */
  private Map<Value, Value> origins() {
    Map<Value, List<Value>> fed = new IdentityHashMap<>();
    Map<Value, Value> origins = new IdentityHashMap<>();
    Deque<Value> pending = new ArrayDeque<>();
    for (Map.Entry<Value, List<Value>> entry : incoming.entrySet()) {
      Value receiver = entry.getKey();
      for (Value passed : entry.getValue()) {
        if (incoming.containsKey(passed)) {
          listAt(fed, passed).add(receiver);
        } else if (meet(origins, receiver, passed.isDefinedInside(op) ? receiver : passed)) {
          pending.push(receiver);
        }
      }
    }
    while (!pending.isEmpty()) {
      Value passed = pending.pop();
      Value origin = origins.getOrDefault(passed, passed);
      for (Value receiver : fed.getOrDefault(passed, List.of())) {
        if (meet(origins, receiver, origin == passed ? receiver : origin)) {
          pending.push(receiver);
        }
      }
    }
    return origins;
  }

  /** Notes one more origin of a receiver, and returns whether that is news. */
  private static boolean meet(Map<Value, Value> origins, Value receiver, Value origin) {
    Value known = origins.get(receiver);
    Value merged = known == null || known == origin ? origin : receiver;
    origins.put(receiver, merged);
    return merged != known;
  }

  /** Receivers that stand side by side are fed by the same handovers, so their lists compare. */
  private boolean bypassDuplicates(Rewriter rewriter) {
    boolean changed = false;
    Set<Value> groupsSeen = new HashSet<>();
    for (Handover handover : handovers) {
      List<Value> group = handover.received();
      if (group.size() < 2 || !groupsSeen.add(group.getFirst())) {
        continue;
      }
      Map<List<Value>, Value> firstFedBy = new HashMap<>();
      for (Value receiver : group) {
        Value twin = firstFedBy.putIfAbsent(incoming.get(receiver), receiver);
        if (twin != null && receiver.isUsed()) {
          rewriter.replaceUses(receiver, twin);
          changed = true;
        }
      }
    }
    return changed;
  }

  /** Drops the unused results of an op whose results come from its yields alone. */
  static boolean dropUnusedResults(Operation op, Rewriter rewriter) {
    BitSet keep = Rebuilding.used(op.results());
    if (keep.cardinality() == op.resultCount()) {
      return false;
    }
    for (Region region : op.regions()) {
      for (Block block : region.blocks()) {
        if (block.last() instanceof Yield exit) {
          Rebuilding.retainOperands(exit, 0, keep, rewriter);
        }
      }
    }
    return Rebuilding.retainResults(op, op.operands(), keep, rewriter);
  }
}
