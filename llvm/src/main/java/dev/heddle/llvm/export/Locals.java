package dev.heddle.llvm.export;

import dev.heddle.dialects.llvm.type.KeywordType;
import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.BranchLike;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The names within one function. Values and blocks are numbered in order, as LLVM does, and a
 * constant is written where it is used.
 */
final class Locals {
  /** One way from a block to another, with the values for the other's arguments. */
  record Edge(String from, List<Value> values) {}

  /**
   * A block that only jumps on. A phi tells edges apart by their blocks, so two cannot share one.
   */
  record Detour(String label, Operation branch, Block target) {}

  private final TypeTable types;
  private final Map<Value, String> names = new IdentityHashMap<>();
  private final Set<Operation> constants = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<Block, String> labels = new IdentityHashMap<>();
  private final Map<Block, List<Edge>> incoming = new IdentityHashMap<>();
  private final Map<Block, List<String>> targets = new IdentityHashMap<>();
  private final List<Detour> detours = new ArrayList<>();
  private int count;

  Locals(Region body, TypeTable types) {
    this.types = types;
    List<Block> blocks = body.blocks();
    blocks.forEach(this::number);
    blocks.forEach(this::route);
  }

  private String next() {
    return "%" + count++;
  }

  /** The parameters come before the entry block, and the phis after the label of any other. */
  private void number(Block block) {
    if (!block.isEntry()) {
      labels.put(block, next());
    }
    block.arguments().forEach(argument -> names.put(argument, next()));
    if (block.isEntry()) {
      labels.put(block, next());
    }
    for (Operation op : block) {
      if (op.resultCount() == 1) {
        Refusal.blame(op, () -> number(op));
      }
    }
  }

  private void number(Operation op) {
    if (Literals.of(op) instanceof Literal literal) {
      types.of(literal.type());
      constants.add(op);
      names.put(op.result(0), LiteralWriter.text(literal, types));
    } else if (op.result(0).type() != KeywordType.VOID && !Intrinsics.givesNothing(op)) {
      names.put(op.result(0), next());
    }
  }

  private void route(Block block) {
    if (!(block.terminator() instanceof BranchLike branch)) {
      return;
    }
    List<Block> successors = block.successors();
    List<String> own = new ArrayList<>();
    Set<Block> reached = new HashSet<>();
    for (int i = 0; i < successors.size(); i++) {
      Block target = successors.get(i);
      boolean direct = reached.add(target) || target.arguments().isEmpty();
      String from = direct ? label(block) : next();
      if (!direct) {
        detours.add(new Detour(from, branch.op(), target));
      }
      own.add(direct ? label(target) : from);
      incoming
          .computeIfAbsent(target, _ -> new ArrayList<>())
          .add(new Edge(from, branch.successorOperands(i)));
    }
    targets.put(block, own);
  }

  boolean isConstant(Operation op) {
    return constants.contains(op);
  }

  /** Whether the op is written with a name for its result. */
  boolean hasResult(Operation op) {
    return op.resultCount() == 1 && names.containsKey(op.result(0));
  }

  String name(Value value) {
    String name = names.get(value);
    if (name == null) {
      throw new Refusal("uses a result that does not exist in LLVM");
    }
    return name;
  }

  String typed(Value value) {
    return types.of(value.type()) + " " + name(value);
  }

  /** The values with their types, and with commas between them. */
  String typed(List<Value> values) {
    StringJoiner text = new StringJoiner(", ");
    values.forEach(value -> text.add(typed(value)));
    return text.toString();
  }

  String label(Block block) {
    return Objects.requireNonNull(labels.get(block));
  }

  /** The operand by which a branch goes to one of its successors. */
  String target(Operation branch, int successor) {
    return "label " + Objects.requireNonNull(targets.get(branch.block())).get(successor);
  }

  List<Edge> edgesInto(Block block) {
    return incoming.getOrDefault(block, List.of());
  }

  List<Detour> detours() {
    return detours;
  }
}
