package dev.heddle.jvm.call;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.heddle.dialects.async.AddToGroup;
import dev.heddle.dialects.async.AsyncRuntime;
import dev.heddle.dialects.async.CreateGroup;
import dev.heddle.dialects.async.GroupType;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Words;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/** The ops on tokens, values and groups that never wait. */
public final class TokenCode {
  private TokenCode() {}

  /** Writes the op and returns true, if it is one of these. */
  public static boolean emit(Code code, Operation op) {
    switch (op) {
      case CreateGroup _, AsyncRuntime.CreateGroup _ -> {
        code.pin(op.operand(0));
        newGroup(code, op, () -> code.push(op.operand(0)));
      }
      case AddToGroup _, AsyncRuntime.AddToGroup _ ->
          code.push(op.operand(1))
              .pushWorker()
              .push(op.operand(0))
              .pushSite(op)
              .callVirtual(Classes.GROUP, "add", CD_long, Classes.WORKER, Classes.TOKEN, CD_String);
      case AsyncRuntime.Create _ -> newPromise(code, op);
      case AsyncRuntime.SetAvailable _ -> onPromise(code, op, "setAvailable", CD_void);
      case AsyncRuntime.SetError _ -> onPromise(code, op, "setError", CD_void);
      case AsyncRuntime.Load _ ->
          Instances.takeContent(onPromise(code, op, "load", Classes.TOKEN), op);
      case AsyncRuntime.Store store -> store(code, store);
      case AsyncRuntime.IsError test ->
          code.push(test.target())
              .pushWorker()
              .callVirtual(Classes.TOKEN, "isError", CD_boolean, Classes.WORKER);
      case AsyncRuntime.NumWorkerThreads _ ->
          code.pushWorker().callVirtual(Classes.WORKER, "threadCount", CD_int).out().i2l();
      case AsyncRuntime.CountRefs _ -> {} // The collector does the counting.
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Pushes what stands for a poisoned token, value or group. */
  public static void pushPoison(Code code, Operation poison) {
    if (poison.result(0).type() == GroupType.GROUP) {
      newGroup(code, poison, () -> code.pushLong(0));
    } else {
      newPromise(code, poison);
    }
  }

  private static void newGroup(Code code, Operation op, Runnable pushSize) {
    code.out().new_(Classes.GROUP).dup();
    pushSize.run();
    code.pushSite(op)
        .out()
        .invokespecial(Classes.GROUP, INIT_NAME, MethodTypeDesc.of(CD_void, CD_long, CD_String));
  }

  private static void newPromise(Code code, Operation op) {
    code.out().new_(Classes.PROMISE).dup();
    code.pushSite(op)
        .out()
        .invokespecial(Classes.PROMISE, INIT_NAME, MethodTypeDesc.of(CD_void, CD_String))
        .checkcast(Classes.TOKEN);
  }

  private static Code onPromise(Code code, Operation op, String method, ClassDesc result) {
    return code.pushWorker()
        .push(op.operand(0))
        .pushSite(op)
        .callStatic(Classes.PROMISE, method, result, Classes.WORKER, Classes.TOKEN, CD_String);
  }

  private static void store(Code code, AsyncRuntime.Store store) {
    Value content = store.value();
    code.push(store.storage());
    if (Words.fits(content.type())) {
      Words.pack(code.push(content), content.type());
      code.out().aconst_null();
    } else {
      code.pushLong(0).push(content);
    }
    code.pushSite(store)
        .callStatic(
            Classes.PROMISE, "store", CD_void, Classes.TOKEN, CD_long, CD_Object, CD_String);
  }
}
