package dev.heddle.jvm.call;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.heddle.ir.Value;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.Type;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Representation;
import dev.heddle.jvm.code.Variables;
import dev.heddle.jvm.code.Words;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;

/**
 * The convention of functions that never wait. Each is a static method that takes the worker first
 * and returns its first result. Further results go through the worker's scratch space.
 */
public final class StaticCalls {
  public static final String METHOD = "call";

  private StaticCalls() {}

  public static MethodTypeDesc methodType(FunctionType type) {
    List<ClassDesc> parameters = new ArrayList<>(List.of(Classes.WORKER));
    for (Type input : type.inputs()) {
      parameters.add(Representation.of(input));
    }
    return MethodTypeDesc.of(
        type.results().isEmpty() ? CD_void : Representation.of(type.results().getFirst()),
        parameters);
  }

  /** Calls a function; a single result is left on the stack, and several are defined. */
  public static void call(Code code, ClassDesc owner, List<Value> arguments, List<Value> results) {
    code.pushWorker().push(arguments);
    code.out()
        .invokestatic(
            owner,
            METHOD,
            methodType(FunctionType.of(Value.typesOf(arguments), Value.typesOf(results))));
    if (results.size() > 1) {
      code.define(results.getFirst());
      fetch(code, results.subList(1, results.size()));
    }
  }

  /** Begins the method of a function with these parameters. */
  public static void enter(Code code, Variables variables, List<Value> parameters) {
    for (int i = 0; i < parameters.size(); i++) {
      variables.putInSlot(parameters.get(i), code.out().parameterSlot(i + 1));
    }
  }

  public static void leave(Code code, List<Value> results) {
    if (results.isEmpty()) {
      code.out().return_();
    } else {
      stash(code, results.subList(1, results.size()));
      code.push(results.getFirst()).out().return_(Representation.kindOf(results.getFirst().type()));
    }
  }

  private static void stash(Code code, List<Value> values) {
    for (int i = 0; i < values.size(); i++) {
      Words.store(pushScratch(code, values, i), i, values.get(i));
    }
  }

  private static void fetch(Code code, List<Value> values) {
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i).isUsed()) {
        Words.load(pushScratch(code, values, i), i, values.get(i).type());
        code.define(values.get(i));
      }
    }
  }

  private static Code pushScratch(Code code, List<Value> values, int index) {
    Type type = values.get(index).type();
    return code.pushWorker()
        .pushInt(values.size())
        .callVirtual(Classes.WORKER, Words.arrayName(type), Words.arrayFor(type), CD_int);
  }
}
