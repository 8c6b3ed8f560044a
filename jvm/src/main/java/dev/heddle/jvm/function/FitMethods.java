package dev.heddle.jvm.function;

import dev.heddle.ir.Operation;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.passes.split.SplitFunctions;
import dev.heddle.passes.split.Weights;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;

/** Splits the functions of a module for which the JIT would not compile a single method. */
public final class FitMethods implements Pass {
  /** HotSpot does not compile a method with this many bytes of code. */
  private static final int HUGE_METHOD = 8000;

  /** A function whose estimate is this many times a method's cannot fit one. */
  private static final int HOPELESS = 4;

  @Override
  public boolean run(Operation module) {
    ClassGenerator trial = new ClassGenerator(module);
    return new SplitFunctions(function -> fitsOneMethod(function, trial)).run(module);
  }

  private static boolean fitsOneMethod(FunctionLike function, ClassGenerator trial) {
    if (Weights.of(function.body()) > HOPELESS * Weights.METHOD) {
      return false;
    }
    for (MethodModel method : ClassFile.of().parse(trial.generate(function)).methods()) {
      if (method.findAttribute(Attributes.code()).orElseThrow().codeLength() >= HUGE_METHOD) {
        return false;
      }
    }
    return true;
  }
}
