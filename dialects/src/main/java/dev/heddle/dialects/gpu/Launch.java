package dev.heddle.dialects.gpu;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.ir.Block;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.text.CustomSyntax;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.trait.AffineScope;
import dev.heddle.ir.trait.AllocationScope;
import dev.heddle.ir.trait.RecursiveEffects;
import dev.heddle.ir.type.IndexType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Runs its body in each thread of a grid of blocks of threads. */
@Op(name = "launch")
public abstract class Launch extends KernelLaunch
    implements DeviceCode,
        AffineScope,
        AllocationScope,
        RecursiveEffects,
        CustomSyntax,
        Canonicalizable {
  /** The body's leading arguments, which come in threes, in the order in which it takes them. */
  public enum Coordinates {
    BLOCK_ID,
    THREAD_ID,
    GRID_SIZE,
    BLOCK_SIZE,
    CLUSTER_ID,
    CLUSTER_SIZE
  }

  /** The name for the module that outlining makes. */
  @Attr
  public abstract Optional<SymbolRefAttr> module();

  /** The name for the kernel that outlining makes. */
  @Attr
  public abstract Optional<SymbolRefAttr> function();

  @Override
  public abstract Region body();

  /** Returns three arguments of the body; those of clusters exist only if there are clusters. */
  public List<Value> arguments(Coordinates which) {
    return body().entry().arguments().subList(3 * which.ordinal(), 3 * which.ordinal() + 3);
  }

  @Override
  public int firstAttribution() {
    return 3
        * (clusterX().isPresent() ? Coordinates.values().length : Coordinates.CLUSTER_ID.ordinal());
  }

  @Override
  protected void verify() {
    super.verify();
    require(gridX().type() == IndexType.INDEX, "needs sizes of type index");
    for (Value coordinate : body().entry().arguments().subList(0, firstAttribution())) {
      require(
          coordinate.type() == IndexType.INDEX, "needs its body to take ids and sizes as index");
    }
    for (Optional<SymbolRefAttr> name : List.of(module(), function())) {
      require(
          name.isEmpty() || name.get().isFlat(), "needs plain names for its module and function");
    }
  }

  @Override
  protected void verifyRegions() {
    for (Block block : body().blocks()) {
      Operation last = block.terminator();
      last.require(
          last instanceof GpuTerminator || !last.successors().isEmpty(),
          "ends a block of a 'gpu.launch', which only a branch or 'gpu.terminator' may do");
    }
  }

  /** Replaces the id in a dimension of size one with zero. */
  @Override
  public boolean canonicalize(Rewriter rewriter) {
    Value zero = null;
    for (int i = 0; i < 6; i++) {
      Value id = body().entry().argument(i);
      if (id.isUsed() && Arith.isConstant(operand(asyncDependencies().size() + i), 1)) {
        if (zero == null) {
          zero = Arith.index(rewriter.before(Objects.requireNonNull(body().entry().first())), 0);
        }
        rewriter.replaceUses(id, zero);
      }
    }
    return zero != null;
  }

  @Override
  public void parse(Parser parser, OpState state) {
    LaunchSyntax.parse(parser, state);
  }

  @Override
  public void print(Printer printer) {
    LaunchSyntax.print(printer, this);
  }
}
