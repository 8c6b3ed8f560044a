package dev.heddle.jvm.function;

import static java.lang.constant.ConstantDescs.CD_int;

import dev.heddle.analysis.flow.DepthFirstOrder;
import dev.heddle.analysis.flow.Liveness;
import dev.heddle.dialects.async.Await;
import dev.heddle.dialects.ub.Unreachable;
import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.BranchLike;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.ir.trait.ReturnLike;
import dev.heddle.jvm.call.Instances;
import dev.heddle.jvm.call.StaticCalls;
import dev.heddle.jvm.call.Suspensions;
import dev.heddle.jvm.call.Targets;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Fields;
import dev.heddle.jvm.code.Variables;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.SwitchCase;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the blocks of one function: a static method, or the {@code resume} method of a task. */
final class Body {
  private final FunctionLike function;
  private final Targets targets;
  private final boolean isTask;
  private final Variables variables;
  private final Suspensions suspensions = new Suspensions();
  private final Code code;
  private final List<Block> blocks;
  private final Jumps jumps;

  Body(FunctionLike function, Targets targets, CodeBuilder out, Fields fields) {
    this.function = function;
    this.targets = targets;
    this.isTask = targets.isTask(function);
    this.variables = new Variables(out, fields);
    this.code =
        new Code(out, fields, variables, new Ops(targets, suspensions), out.parameterSlot(0));
    DepthFirstOrder order = new DepthFirstOrder(function.body());
    this.blocks = order.reversePostorder();
    this.jumps = new Jumps(code, order);
  }

  /**
   * Writes the method, and returns the ops at which it may suspend, in the order of their states.
   */
  List<Operation> write() {
    if (isTask) {
      findSuspensions();
    } else {
      StaticCalls.enter(code, variables, function.body().entry().arguments());
    }
    planJumps();
    if (jumps.begin()) {
      presetLocals();
    }
    resume();
    for (int i = 0; i < blocks.size(); i++) {
      write(blocks.get(i), i + 1 < blocks.size() ? blocks.get(i + 1) : null);
    }
    code.writeRarePaths();
    return List.copyOf(suspensions.ops());
  }

  /** Numbers the suspensions, and gives a field to each value that is needed after one. */
  private void findSuspensions() {
    List<Value> parameters = function.body().entry().arguments();
    for (int i = 0; i < parameters.size(); i++) {
      variables.putInField(parameters.get(i), Instances.parameter(i));
    }
    Liveness liveness = new Liveness(function.body());
    Set<Value> kept = new LinkedHashSet<>();
    for (Block block : blocks) {
      for (Operation op : block) {
        if (targets.suspends(op)) {
          suspensions.add(op, code.out().newLabel());
          if (op instanceof Await await && op.resultCount() == 1) {
            kept.add(await.awaited());
          }
        }
      }
      kept.addAll(liveness.across(block, suspensions.ops()::contains));
    }
    int count = 0;
    for (Value value : kept) {
      variables.putInField(value, "value" + count++);
    }
  }

  private void planJumps() {
    for (Block block : blocks) {
      for (Block successor : block.successors()) {
        jumps.plan(block, jumps.startOf(successor));
      }
    }
    for (Operation op : suspensions.ops()) {
      jumps.plan(blocks.getFirst(), resumption(op));
    }
  }

  private Jumps.Place resumption(Operation op) {
    return new Jumps.Place(op.block(), suspensions.resumption(op));
  }

  /** A detour passes headers at which values count as live that it has not defined. */
  private void presetLocals() {
    Liveness liveness = new Liveness(function.body());
    for (Block block : blocks.subList(1, blocks.size())) {
      block.arguments().forEach(variables::preset);
      liveness.atStartOf(block).forEach(variables::preset);
    }
  }

  private void resume() {
    if (suspensions.ops().isEmpty()) {
      return;
    }
    Block entry = blocks.getFirst();
    List<SwitchCase> cases = new ArrayList<>();
    for (Operation op : suspensions.ops()) {
      Jumps.Place place = resumption(op);
      Label label =
          jumps.isDirect(entry, place)
              ? place.label()
              : code.rarely(() -> jumps.jump(entry, place));
      cases.add(SwitchCase.of(suspensions.stateAt(op), label));
    }
    code.out()
        .aload(0)
        .getfield(code.fields().owner(), "state", CD_int)
        .tableswitch(jumps.startOf(entry).label(), cases);
  }

  private void write(Block block, @Nullable Block following) {
    jumps.beginBlock(block);
    Operation terminator = block.terminator();
    for (Operation op : block) {
      if (op != terminator) {
        code.write(op);
      }
    }
    switch (terminator) {
      case BranchLike branch -> new Branches(code, jumps, block, following).write(branch);
      case Unreachable _ -> code.throwFault("unreachable", terminator);
      case ReturnLike _ when isTask -> Instances.leave(code, function, terminator.operands());
      case ReturnLike _ -> StaticCalls.leave(code, terminator.operands());
      default -> throw Ops.unsupported(terminator);
    }
  }
}
