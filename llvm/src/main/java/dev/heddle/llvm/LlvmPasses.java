package dev.heddle.llvm;

import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.llvm.lower.ConvertAsyncToLlvm;
import dev.heddle.llvm.lower.ConvertToLlvm;
import dev.heddle.llvm.lower.LowerToLlvm;
import dev.heddle.llvm.lower.PlaceAllocas;
import dev.heddle.passes.Passes;
import java.util.ArrayList;
import java.util.List;

/**
 * Every pass that {@code heddle opt} can run by name: the general ones, and those of this module.
 */
public final class LlvmPasses {
  private LlvmPasses() {}

  public static List<PassDefinition> all() {
    List<PassDefinition> all = new ArrayList<>(Passes.all());
    all.addAll(ConvertToLlvm.definitions());
    all.add(ConvertAsyncToLlvm.DEFINITION);
    all.add(PlaceAllocas.DEFINITION);
    all.add(LowerToLlvm.DEFINITION);
    return all;
  }
}
