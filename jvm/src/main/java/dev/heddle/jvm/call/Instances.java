package dev.heddle.jvm.call;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.heddle.dialects.async.AsyncFunc;
import dev.heddle.dialects.async.TokenType;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.ir.type.Type;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Representation;
import dev.heddle.jvm.code.Words;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.util.List;

/**
 * The convention of tasks and parallel loops, which are objects. The caller writes the arguments
 * into fields. A plain function leaves its results in fields too. An async function is its own
 * token and first value, and keeps a token for each further value in a field.
 */
public final class Instances {
  private Instances() {}

  public static String parameter(int index) {
    return "parameter" + index;
  }

  public static String result(int index) {
    return "result" + index;
  }

  /** The position of the first result of a task that is kept in a field. */
  public static int firstResultField(FunctionLike function) {
    List<Type> results = function.functionType().results();
    return function instanceof AsyncFunc
        ? Math.min(results.size(), results.getFirst() == TokenType.TOKEN ? 2 : 1)
        : 0;
  }

  /** Pushes a new instance that has the arguments from {@code first} on. */
  static void create(Code code, ClassDesc type, List<Value> arguments, int first) {
    CodeBuilder out = code.out();
    out.new_(type).dup().invokespecial(type, INIT_NAME, MTD_void);
    for (int i = first; i < arguments.size(); i++) {
      out.dup();
      code.push(arguments.get(i));
      out.putfield(type, parameter(i), Representation.of(arguments.get(i).type()));
    }
  }

  /** Pops a task, and gives its results in the way that an {@link Emitter} does. */
  static void takeResults(Code code, ClassDesc type, FunctionLike function, Operation call) {
    CodeBuilder out = code.out();
    int count = call.resultCount();
    for (int i = 0; i < count; i++) {
      if (i < count - 1) {
        out.dup();
      }
      if (i < firstResultField(function)) {
        // With this type in every token's local, stack maps need no class hierarchy.
        out.checkcast(Classes.TOKEN);
      } else {
        out.getfield(type, result(i), Representation.of(call.result(i).type()));
      }
      if (count > 1) {
        code.define(call.result(i));
      }
    }
    if (count == 0) {
      out.pop();
    }
  }

  /** Ends the task's body. */
  public static void leave(Code code, FunctionLike function, List<Value> values) {
    CodeBuilder out = code.out();
    ClassDesc self = code.fields().owner();
    int skipped = function.functionType().results().size() - values.size();
    for (int i = 0; i < values.size(); i++) {
      Value value = values.get(i);
      out.aload(0);
      if (function instanceof AsyncFunc) {
        if (i > 0) {
          out.getfield(self, result(skipped + i), Classes.TOKEN);
        }
        setContent(code, value);
      } else {
        code.push(value).out().putfield(self, result(i), Representation.of(value.type()));
      }
    }
    out.aconst_null().areturn();
  }

  private static void setContent(Code code, Value content) {
    Words.pack(code.push(content), content.type());
    if (Words.fits(content.type())) {
      code.callVirtual(Classes.TOKEN, "setWord", CD_void, CD_long);
    } else {
      code.callVirtual(Classes.TOKEN, "setReference", CD_void, CD_Object);
    }
  }

  /** Replaces the available async value on the stack with its content, which is the op's result. */
  static void takeContent(Code code, Operation op) {
    Type type = op.result(0).type();
    if (Words.fits(type)) {
      code.callVirtual(Classes.TOKEN, "word", CD_long);
    } else {
      code.pushSite(op).callVirtual(Classes.TOKEN, "reference", CD_Object, CD_String);
    }
    Words.unpack(code, type);
  }
}
