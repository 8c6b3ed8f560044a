package dev.heddle.runtime.foreign;

import java.lang.invoke.MethodHandle;

/** The class loader of a compiled program, as the source of its external functions. */
public interface Linkage {
  /** Returns the handle that calls the function which the program declares under this name. */
  MethodHandle function(String name);

  /** Looks a function up for a generated class, which keeps the handle as a constant. */
  static MethodHandle find(Class<?> caller, String name) {
    return ((Linkage) caller.getClassLoader()).function(name);
  }
}
