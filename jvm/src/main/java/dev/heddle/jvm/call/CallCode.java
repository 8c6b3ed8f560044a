package dev.heddle.jvm.call;

import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.heddle.dialects.async.AsyncCall;
import dev.heddle.dialects.async.AsyncRuntime;
import dev.heddle.dialects.core.ParallelCall;
import dev.heddle.dialects.core.Spawn;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.CallLike;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;

/** Calls of the module's own functions, the start of tasks and parallel loops, and waits. */
public final class CallCode {
  /** The field that holds a callee while its caller is suspended. */
  private static final String CALLEE = "callee";

  private static final ClassDesc STACK_OVERFLOW =
      ClassDesc.ofInternalName("java/lang/StackOverflowError");

  private final Code code;
  private final Targets targets;
  private final Suspensions suspensions;

  public CallCode(Code code, Targets targets, Suspensions suspensions) {
    this.code = code;
    this.targets = targets;
    this.suspensions = suspensions;
  }

  public void call(CallLike call) {
    Operation op = call.op();
    FunctionLike callee = targets.callee(call);
    ClassDesc type = targets.classOf(callee);
    if (call instanceof ParallelCall loop) {
      Instances.create(code, type, call.arguments(), 2);
      code.pushWorker()
          .push(loop.count())
          .callVirtual(Classes.PARALLEL_LOOP, "execute", CD_void, Classes.WORKER, CD_long);
    } else if (targets.isTask(callee)) {
      if (call instanceof Spawn spawn) {
        spawn(spawn, type);
      } else if (suspensions.ops().contains(op)) {
        callFromTask(op, type);
      } else {
        Instances.create(code, type, call.arguments(), 0);
        code.out().dup();
        code.pushWorker().callVirtual(Classes.TASK, "startFromPlainCode", CD_void, Classes.WORKER);
      }
      Instances.takeResults(code, type, callee, op);
    } else if (targets.mayRecurse(callee)) {
      Label start = code.out().newBoundLabel();
      StaticCalls.call(code, type, op.operands(), op.results());
      catchOverflow(op, start);
    } else {
      StaticCalls.call(code, type, op.operands(), op.results());
    }
  }

  /** The fault is made beforehand, because a full stack has no room for loading its classes. */
  private void catchOverflow(Operation call, Label start) {
    CodeBuilder out = code.out();
    String site = Code.siteOf(call);
    MethodTypeDesc factory = MethodTypeDesc.of(Classes.FAULT, CD_String);
    Label handler =
        code.rarely(
            () -> {
              code.fields()
                  .pushConstant(
                      out,
                      call,
                      Classes.FAULT,
                      init ->
                          init.ldc(site).invokestatic(Classes.FAULTS, "stackOverflow", factory));
              out.athrow();
            });
    out.exceptionCatch(start, out.newBoundLabel(), handler, STACK_OVERFLOW);
  }

  private void spawn(Spawn spawn, ClassDesc type) {
    List<Value> dependencies = spawn.arguments().subList(0, (int) spawn.dependencies());
    code.pin(dependencies);
    Instances.create(code, type, spawn.arguments(), 0);
    code.out().dup();
    code.pushWorker();
    if (dependencies.isEmpty()) {
      code.callVirtual(Classes.TASK, "spawn", CD_void, Classes.WORKER);
      return;
    }
    code.push(dependencies.getFirst());
    for (Value later : dependencies.subList(1, dependencies.size())) {
      code.push(later).callVirtual(Classes.TOKEN, "orOnceAvailable", Classes.TOKEN, Classes.TOKEN);
    }
    code.callVirtual(Classes.TASK, "spawnAfter", CD_void, Classes.WORKER, Classes.TOKEN);
  }

  private void callFromTask(Operation call, ClassDesc type) {
    CodeBuilder out = code.out();
    ClassDesc self = code.fields().owner();
    code.fields().field(CALLEE, Classes.TASK);
    out.aload(0);
    Instances.create(code, type, call.operands(), 0);
    out.putfield(self, CALLEE, Classes.TASK);
    suspensions.reach(code, call);
    out.aload(0);
    code.pushWorker().out().aload(0).getfield(self, CALLEE, Classes.TASK);
    code.callVirtual(
        self,
        call instanceof AsyncCall ? "start" : "call",
        Classes.TOKEN,
        Classes.WORKER,
        Classes.TASK);
    out.dup().ifnonnull(code.rarely(out::areturn)).pop();
    out.labelBinding(suspensions.resumption(call))
        .aload(0)
        .getfield(self, CALLEE, Classes.TASK)
        .checkcast(type);
  }

  public void await(Operation op) {
    CodeBuilder out = code.out();
    Value token = op.operand(0);
    boolean evenIfFailed = op instanceof AsyncRuntime.Await;
    code.pin(token);
    code.push(token)
        .callVirtual(Classes.TOKEN, evenIfFailed ? "isDone" : "isAvailable", CD_boolean);
    out.ifne(suspensions.resumption(op));
    if (evenIfFailed) {
      out.aload(0);
      code.push(token)
          .callVirtual(code.fields().owner(), "evenIfFailed", Classes.TOKEN, Classes.TOKEN);
    } else {
      code.push(token);
    }
    suspensions.reach(code, op);
    out.areturn().labelBinding(suspensions.resumption(op));
    if (op.resultCount() == 1) {
      Instances.takeContent(code.push(token), op);
    }
  }
}
