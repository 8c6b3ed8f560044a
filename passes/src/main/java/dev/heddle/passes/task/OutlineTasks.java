package dev.heddle.passes.task;

import dev.heddle.dialects.async.Async;
import dev.heddle.dialects.async.AsyncFunc;
import dev.heddle.dialects.async.Execute;
import dev.heddle.dialects.async.ValueType;
import dev.heddle.dialects.core.Core;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.passes.outline.Outliner;
import java.util.ArrayList;
import java.util.List;

/** Makes the body of each {@code async.execute} an {@code async.func}, and spawns that. */
public final class OutlineTasks implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "outline-tasks",
          "Moves each async.execute into an async.func, and starts it with core.spawn.",
          OutlineTasks::new);

  @Override
  public boolean run(Operation module) {
    Outliner outliner = new Outliner(module);
    List<Execute> tasks = module.collect(Execute.class);
    for (Execute task : tasks) {
      outline(task, outliner);
    }
    return !tasks.isEmpty();
  }

  private static void outline(Execute task, Outliner outliner) {
    Block body = awaitOperandsFirst(task);

    List<Value> arguments = new ArrayList<>(task.operands());
    arguments.addAll(Outliner.isolate(task.body()));
    Builder builder = Builder.before(task);
    FunctionType type = FunctionType.of(body.argumentTypes(), task.resultTypes());
    AsyncFunc function =
        Async.func(builder, outliner.nameFor(task, "task"), type, "private", null, null);
    function.body().takeBlocks(task.body());
    function.detach();
    outliner.add(function);
    SymbolRefAttr callee = SymbolRefAttr.of(function.symbolName());
    task.replaceWith(
        Core.spawn(builder, type.results(), callee, task.operandCount(), arguments).results());
  }

  /** Makes the body take the task's operands, await them, and end as a function does. */
  private static Block awaitOperandsFirst(Execute task) {
    Block body = task.body().entry();
    Block entry = task.body().addBlock(Value.typesOf(task.operands()), task.location());
    Builder builder = Builder.atEnd(entry, task.location());
    List<Value> contents = new ArrayList<>();
    for (Value operand : entry.arguments()) {
      if (operand.type() instanceof ValueType value) {
        contents.add(Async.await(builder, value.content(), operand).result(0));
      } else {
        Async.await(builder, operand);
      }
    }
    Operation yield = body.terminator();
    Operation exit = Async.returnOp(builder.at(yield.location()), yield.operands());
    yield.erase();
    body.inlineBefore(exit, contents);
    body.erase();
    return entry;
  }
}
