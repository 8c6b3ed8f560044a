package dev.heddle.jvm.function;

import dev.heddle.analysis.flow.Cycle;
import dev.heddle.analysis.flow.Cycles;
import dev.heddle.analysis.flow.DepthFirstOrder;
import dev.heddle.ir.Block;
import dev.heddle.jvm.code.Code;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.SwitchCase;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Jumps that keep a method's control flow reducible, which the JIT needs to optimise its loops.
 *
 * <p>A jump into the middle of a cycle, whether the program's own or a task's resumption, instead
 * notes its destination in a local and goes to the cycle's header. That passes it on, to the header
 * of an inner cycle or to the destination. The local is zero at all other times.
 */
final class Jumps {
  private final Code code;
  private final Cycles cycles;
  private final Map<Block, Label> starts = new IdentityHashMap<>();
  private final Map<Label, Integer> numbers = new IdentityHashMap<>();

  /** For each header, where it sends each destination. */
  private final Map<Block, Map<Integer, Label>> routes = new IdentityHashMap<>();

  private int destinationSlot;

  /** A place in a block; that is its start only if the label is the block's own. */
  record Place(Block block, Label label) {}

  Jumps(Code code, DepthFirstOrder order) {
    this.code = code;
    this.cycles = new Cycles(order);
  }

  Place startOf(Block block) {
    return new Place(block, starts.computeIfAbsent(block, _ -> code.out().newLabel()));
  }

  /** Announces a jump. All are announced before any block is written. */
  void plan(Block from, Place to) {
    List<Cycle> entered = enteredSideways(from, to);
    if (entered.isEmpty()) {
      return;
    }
    int number = numbers.computeIfAbsent(to.label, _ -> numbers.size() + 1);
    Label next = null;
    for (Cycle cycle : entered) {
      Map<Integer, Label> route = routes.computeIfAbsent(cycle.header(), _ -> new TreeMap<>());
      if (!route.containsKey(number)) {
        route.put(number, next != null ? next : code.rarely(() -> arrive(to)));
      }
      next = startOf(cycle.header()).label;
    }
  }

  /** The cycles, innermost first, that a jump enters elsewhere than at their headers. */
  private List<Cycle> enteredSideways(Block from, Place to) {
    List<Cycle> entered = new ArrayList<>();
    Cycle origin = cycles.around(from);
    for (Cycle cycle = cycles.around(to.block);
        cycle != null && !cycle.contains(origin);
        cycle = cycle.parent()) {
      if (!startOf(cycle.header()).equals(to)) {
        entered.add(cycle);
      }
    }
    return entered;
  }

  private void arrive(Place destination) {
    code.out().iconst_0().istore(destinationSlot).goto_(destination.label);
  }

  /** Begins the method, and returns whether any jump takes a detour. */
  boolean begin() {
    if (!routes.isEmpty()) {
      destinationSlot = code.out().allocateLocal(TypeKind.INT);
      code.out().iconst_0().istore(destinationSlot);
    }
    return !routes.isEmpty();
  }

  void beginBlock(Block block) {
    CodeBuilder out = code.out();
    out.labelBinding(startOf(block).label);
    Map<Integer, Label> route = routes.get(block);
    if (route != null) {
      List<SwitchCase> cases = new ArrayList<>();
      route.forEach((number, next) -> cases.add(SwitchCase.of(number, next)));
      Label own = out.newLabel();
      out.iload(destinationSlot).lookupswitch(own, cases).labelBinding(own);
    }
  }

  boolean isDirect(Block from, Place to) {
    return routes.isEmpty() || enteredSideways(from, to).isEmpty();
  }

  void jump(Block from, Place to) {
    if (isDirect(from, to)) {
      code.out().goto_(to.label);
    } else {
      code.pushInt(Objects.requireNonNull(numbers.get(to.label))).out().istore(destinationSlot);
      code.out().goto_(startOf(enteredSideways(from, to).getLast().header()).label);
    }
  }
}
