package dev.heddle.jvm.function;

import dev.heddle.dialects.cf.CondBranch;
import dev.heddle.dialects.cf.Edge;
import dev.heddle.dialects.cf.Switch;
import dev.heddle.ir.Block;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.trait.BranchLike;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Representation;
import dev.heddle.jvm.scalar.Bits;
import dev.heddle.jvm.scalar.Conditions;
import dev.heddle.jvm.scalar.Literals;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.SwitchCase;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The terminators that lead to other blocks. */
record Branches(Code code, Jumps jumps, Block block, @Nullable Block following) {
  /**
   * The JIT cuts off the cases of a table that it has not seen taken, however little it has seen.
   */
  private static final int MAX_COMPARISONS = 4;

  void write(BranchLike branch) {
    switch (branch) {
      case CondBranch choice -> choose(choice);
      case Switch choice -> choose(choice);
      default -> take(Edge.of(branch, 0), true);
    }
  }

  private void choose(CondBranch choice) {
    boolean fallsToTrue = choice.falseDest() != following;
    Edge taken = Edge.of(choice, fallsToTrue ? 1 : 0);
    Conditions.jump(code, choice.condition(), !fallsToTrue, labelOf(taken));
    take(Edge.of(choice, fallsToTrue ? 0 : 1), true);
  }

  private void choose(Switch choice) {
    Value flag = choice.flag();
    List<IntegerAttr> values = choice.caseValues();
    List<Edge> edges = choice.cases();
    Label otherwise = labelOf(Edge.of(choice, 0));
    TypeKind kind = Representation.kindOf(flag.type());
    code.pin(flag);
    Map<Integer, SwitchCase> table = new TreeMap<>();
    for (int i = 0; i < values.size(); i++) {
      long held = Literals.held(values.get(i));
      if (values.size() <= MAX_COMPARISONS || kind == TypeKind.REFERENCE || held != (int) held) {
        Conditions.jumpIfEqual(code, flag, values.get(i), labelOf(edges.get(i)));
      } else if (!table.containsKey((int) held)) {
        table.put((int) held, SwitchCase.of((int) held, labelOf(edges.get(i))));
      }
    }
    if (table.isEmpty()) {
      code.out().goto_(otherwise);
      return;
    }
    if (kind == TypeKind.LONG) {
      code.push(flag).out().dup2().l2i().i2l().lcmp().ifne(otherwise);
    }
    Bits.pushAs(code, flag, flag.type() != IntegerType.I1, TypeKind.INT);
    code.out().lookupswitch(otherwise, List.copyOf(table.values()));
  }

  /** Returns a label at which the edge is taken. */
  private Label labelOf(Edge edge) {
    Jumps.Place target = jumps.startOf(edge.target());
    return edge.arguments().isEmpty() && jumps.isDirect(block, target)
        ? target.label()
        : code.rarely(() -> take(edge, false));
  }

  /** All arguments are computed before any is stored, since they may be each other's old values. */
  private void take(Edge edge, boolean mayFallThrough) {
    Deque<Value> assigned = new ArrayDeque<>();
    for (int i = 0; i < edge.arguments().size(); i++) {
      Value parameter = edge.target().argument(i);
      if (parameter.isUsed() && parameter != edge.arguments().get(i)) {
        code.push(edge.arguments().get(i));
        assigned.push(parameter);
      }
    }
    assigned.forEach(code::define);
    Jumps.Place target = jumps.startOf(edge.target());
    if (!mayFallThrough || edge.target() != following || !jumps.isDirect(block, target)) {
      jumps.jump(block, target);
    }
  }
}
