package dev.heddle.cli;

import java.lang.module.FindException;
import jdk.internal.module.Modules;

/**
 * Brings the Vector API into a JVM that started without it.
 *
 * <p>The usual way, {@code --add-modules}, prints a warning and keeps the AOT cache from holding
 * linked classes. The JDK's internal loader of modules does neither, and the manifest of the jar
 * grants access to it.
 */
final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";

  private VectorModule() {}

  /**
   * Makes the module visible to classes that are linked from now on, and returns whether it is.
   * Must not be called while the AOT cache is being recorded.
   */
  static boolean load() {
    if (ModuleLayer.boot().findModule(NAME).isPresent()) {
      return true;
    }
    try {
      Modules.loadModule(NAME);
      return true;
    } catch (FindException | IllegalAccessError unavailable) {
      // The JDK lacks the module, or the JVM was not started from the jar. Loops stay scalar.
      return false;
    }
  }
}
