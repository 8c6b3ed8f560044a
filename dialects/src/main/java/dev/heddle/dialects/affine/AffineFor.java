package dev.heddle.dialects.affine;

import dev.heddle.ir.BlockArgument;
import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.Argument;
import dev.heddle.ir.text.Initializers;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.trait.AllocationScope;
import dev.heddle.ir.trait.LoopLike;
import dev.heddle.ir.trait.RegionBranch;
import dev.heddle.ir.type.AffineMapAttr;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs its body for each step between two affine bounds, carrying values along. */
@Op(name = "for")
public abstract class AffineFor extends AffineControl
    implements LoopLike, AllocationScope, RegionBranch, Foldable {
  /** The map of a bound that is written as a bare value. */
  private static final AffineMap BARE_VALUE = AffineMap.of(0, 1, AffineExpr.symbol(0));

  @Operand(IndexType.class)
  public abstract List<Value> lowerBoundOperands();

  @Operand(IndexType.class)
  public abstract List<Value> upperBoundOperands();

  @Operand
  public abstract List<Value> inits();

  @Attr
  public abstract AffineMap lowerBoundMap();

  @Attr
  public abstract AffineMap upperBoundMap();

  @Attr(bits = 0)
  public abstract long step();

  @Result(type = "inits")
  public abstract List<Value> outputs();

  public abstract Region body();

  abstract void setLowerBoundOperands(List<Value> operands);

  abstract void setUpperBoundOperands(List<Value> operands);

  abstract void setLowerBoundMap(AffineMap map);

  abstract void setUpperBoundMap(AffineMap map);

  /** The loop starts at the greatest of these. */
  public AppliedMap lowerBound() {
    return new AppliedMap(lowerBoundMap(), lowerBoundOperands());
  }

  /** The loop stops before the least of these. */
  public AppliedMap upperBound() {
    return new AppliedMap(upperBoundMap(), upperBoundOperands());
  }

  public Value inductionVariable() {
    return body().entry().argument(0);
  }

  /** The block arguments that hold the carried values. */
  public List<Value> carried() {
    return body().entry().arguments().subList(1, resultCount() + 1);
  }

  @Nullable Long constantLowerBound() {
    return literal(lowerBoundMap());
  }

  @Nullable Long constantUpperBound() {
    return literal(upperBoundMap());
  }

  private static @Nullable Long literal(AffineMap bound) {
    return bound.resultCount() == 1 && bound.result(0) instanceof AffineExpr.Constant constant
        ? constant.value()
        : null;
  }

  /** The number of iterations, if both bounds are literals. */
  @Nullable Long tripCount() {
    if (!(constantLowerBound() instanceof Long from && constantUpperBound() instanceof Long to)
        || step() <= 0) {
      return null;
    }
    if (to <= from) {
      return 0L;
    }
    return to - from < 0 ? null : Math.ceilDiv(to - from, step());
  }

  @Override
  public List<Handover> entryEdges(Folder known) {
    Handover enter = new Handover(body(), inits(), carried());
    Handover skip = Handover.outOf(this, inits());
    return tripCount() instanceof Long trips
        ? List.of(trips > 0 ? enter : skip)
        : List.of(enter, skip);
  }

  @Override
  public List<Handover> edgesAfter(Operation terminator, Folder known) {
    Handover leave = Handover.outOf(this, terminator.operands());
    return tripCount() instanceof Long trips && trips == 1
        ? List.of(leave)
        : List.of(new Handover(body(), terminator.operands(), carried()), leave);
  }

  @Override
  protected void verify() {
    List<Type> arguments = new ArrayList<>(resultTypes());
    arguments.addFirst(IndexType.INDEX);
    verifyRegion(body(), arguments);
    require(
        lowerBoundMap().resultCount() > 0 && upperBoundMap().resultCount() > 0,
        "needs a result in the map of each bound");
    lowerBound().verifyOperandCount(this);
    upperBound().verifyOperandCount(this);
  }

  @Override
  public void verifySources(Map<Object, Object> memo) {
    lowerBound().verifyRoles(this, memo);
    upperBound().verifyRoles(this, memo);
  }

  @Override
  public boolean fold(Folder folder) {
    List<Value> outcome =
        resultCount() == 0
            ? null
            : tripCount() instanceof Long trips && trips == 0 ? inits() : outcomeOfEmptyBody();
    if (outcome != null) {
      outcome.forEach(folder::to);
    }
    return outcome != null;
  }

  /** The results of a loop that only yields, if they do not depend on how often it runs. */
  private @Nullable List<Value> outcomeOfEmptyBody() {
    if (!(body().entry().first() instanceof AffineYield yield)) {
      return null;
    }
    Long trips = tripCount();
    List<Value> outcome = new ArrayList<>();
    for (Value yielded : yield.values()) {
      if (yielded instanceof BlockArgument argument && argument.block() == body().entry()) {
        int source = argument.index() - 1;
        if (source != outcome.size() && (source < 0 || trips == null || trips > 1)) {
          return null;
        }
        outcome.add(inits().get(source));
      } else if (trips != null) {
        outcome.add(yielded);
      } else {
        return null;
      }
    }
    return outcome;
  }

  @Override
  public boolean foldInPlace() {
    AppliedMap lower = simplify(lowerBound(), Extreme.MAX);
    AppliedMap upper = simplify(upperBound(), Extreme.MIN);
    if (lower.isSameAs(lowerBound()) && upper.isSameAs(upperBound())) {
      return false;
    }
    setLowerBoundOperands(lower.operands());
    setUpperBoundOperands(upper.operands());
    setLowerBoundMap(lower.map());
    setUpperBoundMap(upper.map());
    return true;
  }

  private static AppliedMap simplify(AppliedMap bound, Extreme extreme) {
    // Flattening hides remainders, so their ranges are used first.
    return Composition.prune(
        ValueRanges.simplify(Composition.compose(ValueRanges.simplify(bound, extreme)), extreme));
  }

  @Override
  public void parse(Parser parser, OpState state) {
    Argument inductionVariable = parser.argument(IndexType.INDEX);
    parser.expect(Token.EQUAL);
    parseBound(parser, state, "lowerBoundMap", Extreme.MAX);
    parser.expectKeyword("to");
    parseBound(parser, state, "upperBoundMap", Extreme.MIN);
    int start = parser.offset();
    long step = parser.acceptKeyword("step") ? parser.integer() : 1;
    if (step < 0) {
      throw parser.error(start, "the step must be positive");
    }
    state.attribute("step", IntegerAttr.index(step));
    start = parser.offset();
    Initializers inits = Initializers.NONE;
    List<Type> types = List.of();
    if (parser.acceptKeyword("iter_args")) {
      inits = Initializers.parse(parser);
      parser.expect(Token.ARROW);
      types = parser.resultTypes();
    }
    state.operands(parser.resolve(inits.operands(), types, start)).results(types);
    parser.attrDict(
        state.region(
            parseRegion(parser, state, inits.arguments(List.of(inductionVariable), types))));
  }

  private static void parseBound(Parser parser, OpState state, String name, Extreme extreme) {
    int start = parser.offset();
    boolean prefixed = parser.acceptKeyword(extreme.keyword());
    AffineMap map;
    List<OperandName> operands = List.of();
    if (parser.atOperand()) {
      map = BARE_VALUE;
      operands = List.of(parser.operand());
    } else {
      switch (parser.attribute(IndexType.INDEX)) {
        case IntegerAttr literal -> map = AffineMap.constant(literal.value());
        case AffineMapAttr general -> {
          map = general.value();
          operands = MapOperands.readOperands(parser, map.dimCount(), map.symbolCount());
        }
        default -> throw parser.error(start, "expected an integer, a value or an affine map");
      }
    }
    if (map.resultCount() > 1 && !prefixed) {
      throw parser.error(
          start, "a bound with several results needs '" + extreme.keyword() + "' in front");
    }
    state
        .attribute(name, AffineMapAttr.of(map))
        .operands(parser.resolve(operands, IndexType.INDEX));
  }

  @Override
  public void print(Printer printer) {
    printBound(
        printer.text(' ').value(inductionVariable()).locationOf(inductionVariable()).text(" = "),
        lowerBound(),
        Extreme.MAX);
    printBound(printer.text(" to "), upperBound(), Extreme.MIN);
    if (step() != 1) {
      printer.text(" step ").number(step());
    }
    Initializers.print(printer, " iter_args", carried(), inits());
    if (resultCount() > 0) {
      printer.text(" -> (").types(resultTypes()).text(')');
    }
    printRegion(printer, body());
    printer.attrDict(this, "lowerBoundMap", "upperBoundMap", "step");
  }

  private static void printBound(Printer printer, AppliedMap bound, Extreme extreme) {
    AffineMap map = bound.map();
    if (map.inputCount() == 0 && literal(map) instanceof Long literal) {
      printer.number(literal);
    } else if (map == BARE_VALUE) {
      printer.value(bound.operands().getFirst());
    } else {
      MapOperands.write(printer.text(map.resultCount() == 1 ? "" : extreme.keyword() + " "), bound);
    }
  }

  /** With a larger step the counter could wrap around. */
  @Override
  public boolean isSpeculatableIfRegionsAre() {
    return step() == 1;
  }
}
