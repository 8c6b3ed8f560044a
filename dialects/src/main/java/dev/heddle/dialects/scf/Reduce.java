package dev.heddle.dialects.scf;

import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.RecursiveEffects;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Ends an iteration of a parallel loop, with a region for each value that says how two combine. */
@Op(name = "reduce", format = "(`(` $values^ `:` type($values) `)`)? $reductions attr-dict")
public abstract class Reduce extends Operation implements Terminator, RecursiveEffects {
  @Operand
  public abstract List<Value> values();

  public abstract List<Region> reductions();

  /**
   * Replaces this op with its regions, which combine each value with a partial result. Returns the
   * outcomes.
   */
  public List<Value> inline(List<Value> partial) {
    List<Value> combined = new ArrayList<>(operandCount());
    for (int i = 0; i < operandCount(); i++) {
      Block reduction = region(i).entry();
      Operation exit = reduction.terminator();
      reduction.inlineBefore(this, List.of(partial.get(i), operand(i)));
      combined.add(exit.operand(0));
      exit.erase();
    }
    erase();
    return combined;
  }

  @Override
  protected void verify() {
    if (!(parent() instanceof Parallel loop)) {
      throw error("must stand directly in an 'scf.parallel'");
    }
    if (!Value.typesOf(values()).equals(loop.resultTypes())) {
      throw error(
          "reduces " + Value.typesOf(values()) + ", but its loop returns " + loop.resultTypes());
    }
    require(regionCount() == operandCount(), "needs one region for each operand");
    for (int i = 0; i < regionCount(); i++) {
      require(
          region(i).hasOneBlock() && region(i).entry().last() instanceof ReduceReturn,
          "needs each region to be one block that ends in 'scf.reduce.return'");
      Type type = operand(i).type();
      if (!region(i).entry().argumentTypes().equals(List.of(type, type))) {
        throw error("needs region #" + i + " to take two arguments of type " + type);
      }
    }
  }
}
