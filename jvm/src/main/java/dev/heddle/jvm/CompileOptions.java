package dev.heddle.jvm;

import dev.heddle.ir.pass.PassManager;
import java.util.List;

/**
 * How to compile a program.
 *
 * @param entry the name of the function at which it starts
 * @param sharedLibraries where to look for external functions before the C library
 * @param vectorUnit the registers to use in hot loops
 * @param passManager which may verify, print or time the steps of the lowering
 */
public record CompileOptions(
    String entry, List<String> sharedLibraries, VectorUnit vectorUnit, PassManager passManager) {
  public CompileOptions {
    sharedLibraries = List.copyOf(sharedLibraries);
  }
}
