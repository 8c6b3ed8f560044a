package dev.heddle.dialects.memref;

import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Folder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.text.CustomSyntax;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.trait.AllocationScope;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.trait.ImplicitTerminator;
import dev.heddle.ir.trait.LoopLike;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.trait.RecursiveEffects;
import dev.heddle.ir.trait.RegionBranch;
import dev.heddle.ir.trait.StackAllocation;
import java.util.List;

/** Runs its body once, and then frees the stack buffers that the body allocated. */
@Op(name = "alloca_scope")
public abstract class AllocaScope extends Operation
    implements AllocationScope,
        ImplicitTerminator,
        RecursiveEffects,
        CustomSyntax,
        RegionBranch,
        Canonicalizable {
  @Result
  public abstract List<Value> outputs();

  public abstract Region body();

  @Override
  public Operation buildTerminator(Builder builder) {
    return Memref.allocaScopeReturn(builder, List.of());
  }

  @Override
  public void parse(Parser parser, OpState state) {
    state.results(parser.arrowTypes());
    Region body = parser.region();
    ensureTerminator(body, state.location());
    parser.attrDict(state.region(body));
  }

  @Override
  public void print(Printer printer) {
    printer.text(' ');
    if (resultCount() > 0) {
      printer.text(" -> (").types(resultTypes()).text(')');
    }
    printer.text(' ').region(body(), false, resultCount() > 0).attrDict(this);
  }

  @Override
  protected void verify() {
    require(
        body().hasOneBlock() && body().entry().arguments().isEmpty(),
        "needs a body of one block without arguments");
  }

  @Override
  protected void verifyRegions() {
    Operation last = body().entry().terminator();
    require(last instanceof AllocaScopeReturn, "must end in 'memref.alloca_scope.return'");
    verifyEdges();
  }

  @Override
  public List<Handover> entryEdges(Folder known) {
    return List.of(Handover.into(body(), List.of()));
  }

  /** The scope is of no use if it frees nothing, or nothing sooner than the one around it. */
  @Override
  public boolean canonicalize(Rewriter rewriter) {
    // A loop is no substitute: once it is lowered to branches, nothing frees its stack buffers.
    boolean endsItsScope =
        parent() instanceof AllocationScope
            && !(parent() instanceof LoopLike)
            && block().region().hasOneBlock()
            && next() == block().last();
    return (endsItsScope || !mayAllocate(body()))
        && rewriter.replaceWithBody(this, body().entry(), List.of());
  }

  /** Whether the region may allocate a stack buffer that outlives the op which does so. */
  private static boolean mayAllocate(Region region) {
    for (Block block : region.blocks()) {
      for (Operation op : block) {
        if (op instanceof StackAllocation
            || !(op instanceof Pure
                || op instanceof HasEffects
                || op instanceof RecursiveEffects)) {
          return true;
        }
        for (Region inner : op.regions()) {
          if (!(op instanceof AllocationScope) && mayAllocate(inner)) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
