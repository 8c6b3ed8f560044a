package dev.heddle.dialects.affine;

import dev.heddle.ir.Folder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.affine.IntegerSet;
import dev.heddle.ir.attr.IntegerSetAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.trait.RegionBranch;
import dev.heddle.ir.type.IndexType;
import java.util.List;
import java.util.Map;

/** Runs its first region if its operands lie in an integer set, and otherwise its second. */
@Op(name = "if")
public abstract class AffineIf extends AffineControl implements RegionBranch, Canonicalizable {
  @Operand(IndexType.class)
  public abstract List<Value> inputs();

  @Attr
  public abstract IntegerSetAttr condition();

  @Result
  public abstract List<Value> outputs();

  public abstract Region thenRegion();

  /** It may be empty if there are no results. */
  public abstract Region elseRegion();

  abstract void setCondition(IntegerSetAttr condition);

  /** The expressions that the condition compares with zero. */
  public AppliedMap constraints() {
    IntegerSet set = condition().value();
    return new AppliedMap(
        AffineMap.of(set.dimCount(), set.symbolCount(), set.constraints()), operands());
  }

  @Override
  public List<Handover> entryEdges(Folder known) {
    return List.of(
        Handover.into(thenRegion(), List.of()),
        elseRegion().isEmpty()
            ? Handover.outOf(this, List.of())
            : Handover.into(elseRegion(), List.of()));
  }

  @Override
  protected void verify() {
    verifyRegion(thenRegion(), List.of());
    if (!elseRegion().isEmpty() || resultCount() > 0) {
      verifyRegion(elseRegion(), List.of());
    }
    constraints().verifyOperandCount(this);
  }

  @Override
  public void verifySources(Map<Object, Object> memo) {
    constraints().verifyRoles(this, memo);
  }

  @Override
  public boolean foldInPlace() {
    AppliedMap before = constraints();
    AppliedMap after =
        Composition.isFed(before) ? Composition.compose(before) : Composition.prune(before);
    if (after.isSameAs(before)) {
      return false;
    }
    AffineMap map = after.map();
    setCondition(
        IntegerSetAttr.of(
            IntegerSet.of(
                map.dimCount(),
                map.symbolCount(),
                map.results(),
                condition().value().equalities())));
    setOperands(after.operands());
    return true;
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return dropEmptyElse(rewriter) || takeOnlyBranch(rewriter);
  }

  private boolean dropEmptyElse(Rewriter rewriter) {
    if (resultCount() > 0
        || elseRegion().isEmpty()
        || !(elseRegion().entry().first() instanceof AffineYield yield)) {
      return false;
    }
    rewriter.erase(yield);
    elseRegion().entry().erase();
    return rewriter.modified(this);
  }

  /** Resolves the canonical forms of the empty set, {@code 1 == 0}, and the full one. */
  private boolean takeOnlyBranch(Rewriter rewriter) {
    IntegerSet set = condition().value();
    if (set.constraints().size() != 1
        || !set.isEquality(0)
        || !(set.constraints().getFirst() instanceof AffineExpr.Constant constant)) {
      return false;
    }
    Region taken = constant.value() == 0 ? thenRegion() : elseRegion();
    return taken.isEmpty()
        ? rewriter.erase(this)
        : rewriter.replaceWithBody(this, taken.entry(), List.of());
  }

  @Override
  public void parse(Parser parser, OpState state) {
    int start = parser.offset();
    if (!(parser.attribute() instanceof IntegerSetAttr condition)) {
      throw parser.error(start, "expected an integer set");
    }
    List<OperandName> names =
        MapOperands.readOperands(
            parser, condition.value().dimCount(), condition.value().symbolCount());
    state
        .attribute("condition", condition)
        .operands(parser.resolve(names, IndexType.INDEX))
        .results(parser.arrowTypes());
    state.region(parseRegion(parser, state, List.of()));
    state.region(
        parser.acceptKeyword("else") ? parseRegion(parser, state, List.of()) : new Region());
    parser.attrDict(state);
  }

  @Override
  public void print(Printer printer) {
    MapOperands.writeOperands(printer.text(' ').attribute(condition()), constraints());
    printRegion(printer.arrowTypes(resultTypes()), thenRegion());
    if (!elseRegion().isEmpty()) {
      printRegion(printer.text(" else"), elseRegion());
    }
    printer.attrDict(this, "condition");
  }
}
