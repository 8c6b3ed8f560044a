package dev.heddle.dialects.scf;

import dev.heddle.ir.Builder;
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
import dev.heddle.ir.text.Argument;
import dev.heddle.ir.text.CustomSyntax;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.trait.AllocationScope;
import dev.heddle.ir.trait.ImplicitTerminator;
import dev.heddle.ir.trait.LoopLike;
import dev.heddle.ir.trait.RecursiveEffects;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.Type;
import java.util.List;

/** Runs its body for every point of a grid in any order, and reduces the values that it gives. */
@Op(name = "parallel")
public abstract class Parallel extends Operation
    implements ImplicitTerminator,
        RecursiveEffects,
        LoopLike,
        AllocationScope,
        CustomSyntax,
        Canonicalizable {
  @Operand(IndexType.class)
  public abstract List<Value> lowerBounds();

  @Operand(IndexType.class)
  public abstract List<Value> upperBounds();

  @Operand(IndexType.class)
  public abstract List<Value> steps();

  @Operand
  public abstract List<Value> inits();

  @Result(type = "inits")
  public abstract List<Value> outputs();

  public abstract Region body();

  public List<Value> inductionVariables() {
    return body().entry().arguments();
  }

  public Reduce reduce() {
    return (Reduce) body().entry().terminator();
  }

  @Override
  public Operation buildTerminator(Builder builder) {
    return Scf.reduce(builder, List.of());
  }

  @Override
  protected void verify() {
    int rank = steps().size();
    require(rank > 0, "needs at least one dimension");
    require(
        lowerBounds().size() == rank && upperBounds().size() == rank,
        "needs as many lower and upper bounds as steps");
    for (Value step : steps()) {
      require(
          !(step.constant() instanceof IntegerAttr known) || known.value() > 0,
          "needs positive steps");
    }
    require(
        body().hasOneBlock() && body().entry().last() instanceof Reduce,
        "needs its body to be one block that ends in 'scf.reduce'");
    require(
        body().entry().argumentTypes().equals(Value.typesOf(steps())),
        "needs one induction variable of type index for each step");
    require(reduce().operandCount() == resultCount(), "needs one reduction for each result");
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return ParallelPatterns.apply(this, rewriter);
  }

  @Override
  public void parse(Parser parser, OpState state) {
    List<Argument> variables = parser.arguments(IndexType.INDEX);
    parser.expect(Token.EQUAL);
    state.operands(parseBounds(parser, variables.size()));
    parser.expectKeyword("to");
    state.operands(parseBounds(parser, variables.size()));
    parser.expectKeyword("step");
    state.operands(parseBounds(parser, variables.size()));
    int start = parser.offset();
    List<OperandName> inits =
        parser.acceptKeyword("init") ? parser.operands(Token.L_PAREN, Token.R_PAREN) : List.of();
    List<Type> types = parser.arrowTypes();
    state.operands(parser.resolve(inits, types, start)).results(types);
    Region body = parser.region(variables);
    ensureTerminator(body, state.location());
    parser.attrDict(state.region(body));
  }

  private static List<Value> parseBounds(Parser parser, int rank) {
    int start = parser.offset();
    List<OperandName> names = parser.operands(Token.L_PAREN, Token.R_PAREN);
    InductionVariables.requireRank(parser, start, rank, names.size());
    return parser.resolve(names, IndexType.INDEX);
  }

  @Override
  public void print(Printer printer) {
    printer.text(" (").values(inductionVariables()).text(") = (").values(lowerBounds());
    printer.text(") to (").values(upperBounds()).text(") step (").values(steps()).text(')');
    if (resultCount() > 0) {
      printer.text(" init (").values(inits()).text(')').arrowTypes(resultTypes());
    }
    printer.text(' ').region(body(), false, true).attrDict(this);
  }
}
