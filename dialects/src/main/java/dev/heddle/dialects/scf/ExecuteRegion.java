package dev.heddle.dialects.scf;

import dev.heddle.dialects.cf.Cf;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Folder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.UnitAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.text.CustomSyntax;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.ir.trait.RecursiveEffects;
import dev.heddle.ir.trait.RegionBranch;
import dev.heddle.ir.trait.ReturnLike;
import dev.heddle.ir.type.Type;
import java.util.List;

/** Runs a region of any number of blocks once, and returns what it yields. */
@Op(name = "execute_region")
public abstract class ExecuteRegion extends Operation
    implements RegionBranch, RecursiveEffects, CustomSyntax, Canonicalizable {
  private static final String NO_INLINE = "no_inline";

  /** Whether canonicalization must keep the region apart from what surrounds it. */
  @Attr(NO_INLINE)
  public abstract boolean noInline();

  @Result
  public abstract List<Value> outputs();

  public abstract Region body();

  /**
   * Splits the block around this op, and routes control through the blocks of its body between the
   * halves. Returns the values with which the caller has to replace the op.
   */
  public List<Value> moveBlocksOut() {
    Builder head = Builder.atEnd(block(), location());
    Block tail = block().splitBefore(this);
    Cf.br(head, List.of(), body().entry());
    Yield.branchTo(tail, body(), tail);
    for (Type type : resultTypes()) {
      tail.addArgument(type, location());
    }
    return tail.arguments();
  }

  @Override
  public List<Handover> entryEdges(Folder known) {
    return List.of(Handover.into(body(), List.of()));
  }

  @Override
  public List<Handover> edgesAfter(Operation terminator, Folder known) {
    return terminator instanceof ReturnLike
        ? RegionBranch.super.edgesAfter(terminator, known)
        : List.of();
  }

  @Override
  protected void verify() {
    require(!body().isEmpty(), "needs at least one block");
    require(body().entry().arguments().isEmpty(), "takes no block arguments");
  }

  @Override
  protected void verifyRegions() {
    verifyEdges();
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    if (!noInline() && isStraight()) {
      return rewriter.replaceWithBody(this, body().entry(), List.of());
    }
    if (!noInline() && (parent() instanceof FunctionLike || parent() instanceof ExecuteRegion)) {
      flattenFromEnd(rewriter);
      return rewriter.replace(this, moveBlocksOut());
    }
    return PassedValues.bypass(this, rewriter) || PassedValues.dropUnusedResults(this, rewriter);
  }

  private boolean isStraight() {
    return body().hasOneBlock() && body().entry().last() instanceof Yield;
  }

  /** Flattens the later ops of this kind in the block first, so that no split moves an op twice. */
  private void flattenFromEnd(Rewriter rewriter) {
    for (Operation op = block().last(), previous; op != null && op != this; op = previous) {
      previous = op.previous();
      if (op instanceof ExecuteRegion later
          && !later.noInline()
          && !later.isStraight()
          && !Effect.isDead(later)) {
        rewriter.replace(later, later.moveBlocksOut());
      }
    }
  }

  @Override
  public void parse(Parser parser, OpState state) {
    state.results(parser.arrowTypes());
    if (parser.acceptKeyword(NO_INLINE)) {
      state.attribute(NO_INLINE, UnitAttr.UNIT);
    }
    parser.attrDict(state.region(parser.region()));
  }

  @Override
  public void print(Printer printer) {
    printer.arrowTypes(resultTypes()).text(noInline() ? " no_inline " : " ");
    printer.region(body(), false, true).attrDict(this, NO_INLINE);
  }
}
