package dev.heddle.dialects.scf;

import dev.heddle.ir.Folder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.text.CustomSyntax;
import dev.heddle.ir.text.Initializers;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.trait.LoopLike;
import dev.heddle.ir.trait.RecursiveEffects;
import dev.heddle.ir.trait.RegionBranch;
import dev.heddle.ir.trait.SingleBlock;
import dev.heddle.ir.type.FunctionType;
import java.util.List;

/** Runs two regions in turn, until the condition that ends the first is false. */
@Op(name = "while")
public abstract class While extends Operation
    implements SingleBlock,
        RegionBranch,
        RecursiveEffects,
        LoopLike,
        CustomSyntax,
        Canonicalizable {
  @Operand
  public abstract List<Value> inits();

  @Result
  public abstract List<Value> outputs();

  /** Takes the initial or the yielded values, and ends in a {@link Condition}. */
  public abstract Region before();

  /** Takes what the condition forwards, and ends in a {@link Yield}. */
  public abstract Region after();

  public Condition condition() {
    return (Condition) before().entry().terminator();
  }

  /** Returns the values that one iteration hands to the next. */
  public List<Value> yielded() {
    return after().entry().terminator().operands();
  }

  @Override
  public List<Handover> entryEdges(Folder known) {
    return List.of(Handover.into(before(), inits()));
  }

  @Override
  public List<Handover> edgesAfter(Operation terminator, Folder known) {
    if (!(terminator instanceof Condition test)) {
      return List.of(Handover.into(before(), terminator.operands()));
    }
    Handover stay = Handover.into(after(), test.forwarded());
    Handover leave = Handover.outOf(this, test.forwarded());
    return known.constant(test.condition()) instanceof IntegerAttr constant
        ? List.of(constant.isZero() ? leave : stay)
        : List.of(stay, leave);
  }

  @Override
  protected void verify() {
    require(
        before().hasOneBlock() && before().entry().last() instanceof Condition,
        "needs its first region to be one block that ends in 'scf.condition'");
    require(
        after().hasOneBlock() && after().entry().last() instanceof Yield,
        "needs its second region to be one block that ends in 'scf.yield'");
  }

  @Override
  protected void verifyRegions() {
    verifyEdges();
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return WhilePatterns.apply(this, rewriter);
  }

  @Override
  public void parse(Parser parser, OpState state) {
    Initializers inits = parser.at(Token.L_PAREN) ? Initializers.parse(parser) : Initializers.NONE;
    parser.expect(Token.COLON);
    int start = parser.offset();
    FunctionType type = parser.type(FunctionType.class, "a function type");
    state.operands(parser.resolve(inits.operands(), type.inputs(), start)).results(type.results());
    state.region(parser.region(inits.arguments(List.of(), type.inputs())));
    parser.expectKeyword("do");
    parser.attrDictWithKeyword(state.region(parser.region()));
  }

  @Override
  public void print(Printer printer) {
    Initializers.print(printer, " ", before().entry().arguments(), inits());
    printer.text(" : ").functionalType(Value.typesOf(inits()), resultTypes());
    printer.text(' ').region(before(), false, true).text(" do ").region(after(), true, true);
    printer.attrDictWithKeyword(this);
  }
}
