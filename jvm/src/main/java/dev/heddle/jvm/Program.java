package dev.heddle.jvm;

import dev.heddle.ir.builtin.ModuleOp;
import dev.heddle.jvm.call.Externals;
import dev.heddle.jvm.function.ClassGenerator;
import dev.heddle.runtime.foreign.LinkException;
import dev.heddle.runtime.io.Output;
import dev.heddle.runtime.task.Outcome;
import dev.heddle.runtime.task.Run;
import dev.heddle.runtime.task.Task;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Map;

/** A module that has been compiled to classes, and can be run from its entry function. */
public final class Program {
  private final Map<String, byte[]> classes;
  private final Map<String, MethodHandle> externals;
  private final String entryClass;
  private final List<String> rehearsedClasses;
  private final VectorUnit vectorUnit;

  private Program(
      Map<String, byte[]> classes,
      Map<String, MethodHandle> externals,
      String entryClass,
      List<String> rehearsedClasses,
      VectorUnit vectorUnit) {
    this.classes = classes;
    this.externals = externals;
    this.entryClass = entryClass;
    this.rehearsedClasses = rehearsedClasses;
    this.vectorUnit = vectorUnit;
  }

  /**
   * Compiles what the entry function can reach, using up the module.
   *
   * @throws DiagnosticException at an op that cannot run
   * @throws LinkException if a shared library cannot be loaded
   */
  public static Program compile(ModuleOp module, CompileOptions options) throws LinkException {
    String start = EntryPoint.add(module, options.entry());
    Refusals.check(module);
    Map<String, MethodHandle> externals = Externals.link(module, options.sharedLibraries());
    options.passManager().run(JvmPipeline.of(module, options), module);
    ClassGenerator generator = new ClassGenerator(module);
    List<String> rehearsed = WarmUp.functionsToRehearse(module);
    rehearsed.replaceAll(generator::nameOf);
    return new Program(
        generator.generate(), externals, generator.nameOf(start), rehearsed, options.vectorUnit());
  }

  /** Runs the program on at most this many workers. Flushing the output is left to the caller. */
  public Outcome run(int threads, Output output) {
    try {
      ClassLoader loader = new ProgramLoader(classes, externals, vectorUnit);
      WarmUp.rehearse(rehearsedClasses, loader);
      Class<?> entry = loader.loadClass(entryClass);
      return Run.execute(
          entry.asSubclass(Task.class).getConstructor().newInstance(), threads, output);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the entry's class is not a task", e);
    }
  }
}
