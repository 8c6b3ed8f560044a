package dev.heddle.jvm.function;

import dev.heddle.dialects.memref.Global;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Symbol;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.jvm.call.Targets;
import dev.heddle.jvm.memory.GlobalClass;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Writes a class for each function and global of a module that has been lowered for the JVM. */
public final class ClassGenerator {
  /** The code that makes and fills the values of one task must fit a method. */
  private static final int MAX_ASYNC_RESULTS = 2000;

  private final Operation module;
  private final Targets targets;

  public ClassGenerator(Operation module) {
    this.module = module;
    this.targets = new Targets(module);
  }

  /** The binary name of a symbol's class. */
  public String nameOf(String symbol) {
    ClassDesc type = targets.classOf(symbol);
    return type.packageName() + "." + type.displayName();
  }

  /** Returns the class files by binary name. */
  public Map<String, byte[]> generate() {
    Map<String, byte[]> classes = new LinkedHashMap<>();
    for (Operation op : module.region(0).entry()) {
      if (op instanceof FunctionLike function && !function.isDeclaration()) {
        classes.put(nameOf(function.symbolName()), generate(function));
      } else if (op instanceof Global global) {
        classes.put(
            nameOf(global.symbolName()),
            build(global, new GlobalClass(global, targets.classOf(global))::addTo));
      }
    }
    return classes;
  }

  byte[] generate(FunctionLike function) {
    function
        .op()
        .require(
            function.functionType().results().size() <= MAX_ASYNC_RESULTS,
            "has more than " + MAX_ASYNC_RESULTS + " async results; return them in a memref");
    return build(function, builder -> new FunctionClass(function, targets, builder).write());
  }

  private byte[] build(Symbol symbol, Consumer<ClassBuilder> content) {
    return ClassFile.of()
        .build(
            targets.classOf(symbol),
            builder ->
                content.accept(builder.withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL)));
  }
}
