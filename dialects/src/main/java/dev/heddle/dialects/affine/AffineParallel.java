package dev.heddle.dialects.affine;

import dev.heddle.dialects.arith.AtomicKind;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.DenseElementsAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.Argument;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.trait.AllocationScope;
import dev.heddle.ir.trait.LoopLike;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Runs its body for every point of a grid with affine bounds, and reduces what that yields. */
@Op(name = "parallel")
public abstract class AffineParallel extends AffineControl implements LoopLike, AllocationScope {
  @Attr("reductions")
  abstract ArrayAttr reductionCodes();

  @Attr
  abstract AffineMap lowerBoundsMap();

  @Attr
  abstract DenseElementsAttr lowerBoundsGroups();

  @Attr
  abstract AffineMap upperBoundsMap();

  @Attr
  abstract DenseElementsAttr upperBoundsGroups();

  @Attr("steps")
  abstract ArrayAttr stepList();

  /** Those of the lower bounds, and then those of the upper bounds. */
  @Operand(IndexType.class)
  abstract List<Value> mapOperands();

  @Result
  public abstract List<Value> outputs();

  public abstract Region body();

  abstract void setLowerBoundsMap(AffineMap map);

  abstract void setUpperBoundsMap(AffineMap map);

  /** Each dimension starts at the greatest result of its map. */
  public List<AppliedMap> lowerBounds() {
    return lower().split();
  }

  /** Each dimension stops before the least result of its map. */
  public List<AppliedMap> upperBounds() {
    return upper().split();
  }

  public long[] steps() {
    return numbers(stepList());
  }

  /** How the yielded values are combined, for each result. */
  public List<AtomicKind> reductions() {
    List<AtomicKind> kinds = new ArrayList<>();
    for (long code : numbers(reductionCodes())) {
      require(code >= 0 && code < AtomicKind.values().length, "has an unknown kind of reduction");
      kinds.add(AtomicKind.values()[(int) code]);
    }
    return kinds;
  }

  private long[] numbers(ArrayAttr list) {
    long[] numbers = new long[list.size()];
    for (int i = 0; i < numbers.length; i++) {
      if (!(list.get(i) instanceof IntegerAttr number && number.type() == IntegerType.I64)) {
        throw error("needs its steps and reductions to be lists of i64");
      }
      numbers[i] = number.value();
    }
    return numbers;
  }

  private GroupedBounds lower() {
    return new GroupedBounds(
        new AppliedMap(lowerBoundsMap(), mapOperands().subList(0, lowerBoundsMap().inputCount())),
        lowerBoundsGroups());
  }

  private GroupedBounds upper() {
    return new GroupedBounds(
        new AppliedMap(
            upperBoundsMap(), mapOperands().subList(lowerBoundsMap().inputCount(), operandCount())),
        upperBoundsGroups());
  }

  @Override
  protected void verify() {
    int rank = steps().length;
    verifyRegion(body(), Collections.nCopies(rank, IndexType.INDEX));
    require(operandCount() >= lowerBoundsMap().inputCount(), "has too few operands for its bounds");
    lower().verify(this, rank);
    upper().verify(this, rank);
    List<AtomicKind> kinds = reductions();
    require(kinds.size() == resultCount(), "needs one reduction for each result");
    for (int i = 0; i < kinds.size(); i++) {
      if (!canReduce(kinds.get(i), result(i).type())) {
        throw error("cannot reduce " + result(i).type() + " with '" + kinds.get(i).keyword() + "'");
      }
    }
  }

  @Override
  public void verifySources(Map<Object, Object> memo) {
    lower().applied().verifyRoles(this, memo);
    upper().applied().verifyRoles(this, memo);
  }

  /** MLIR allows fewer combinations here than in an atomic update. */
  private static boolean canReduce(AtomicKind kind, Type type) {
    return switch (kind) {
      case ASSIGN -> true;
      case ADDF, MULF, MAXIMUMF, MINIMUMF -> type instanceof FloatType;
      case ADDI, MULI, ANDI, ORI -> type instanceof IntegerType;
      case MAXS, MINS -> type instanceof IntegerType integer && integer.isSigned();
      case MAXU, MINU -> type instanceof IntegerType integer && integer.isUnsigned();
      case MAXNUMF, MINNUMF, XORI -> false;
    };
  }

  @Override
  public boolean foldInPlace() {
    AppliedMap lower = Composition.compose(lower().applied());
    AppliedMap upper = Composition.compose(upper().applied());
    if (lower.isSameAs(lower().applied()) && upper.isSameAs(upper().applied())) {
      return false;
    }
    List<Value> operands = new ArrayList<>(lower.operands());
    operands.addAll(upper.operands());
    setOperands(operands);
    setLowerBoundsMap(lower.map());
    setUpperBoundsMap(upper.map());
    return true;
  }

  @Override
  public void parse(Parser parser, OpState state) {
    List<Argument> variables = parser.arguments(IndexType.INDEX);
    parser.expect(Token.EQUAL);
    List<OperandName> names = GroupedBounds.parse(parser, state, "lowerBounds", Extreme.MAX);
    parser.expectKeyword("to");
    names.addAll(GroupedBounds.parse(parser, state, "upperBounds", Extreme.MIN));
    state.operands(parser.resolve(names, IndexType.INDEX));
    state.attribute(
        "steps",
        ArrayAttr.of(
            parser.acceptKeyword("step")
                ? parseSteps(parser)
                : Collections.nCopies(variables.size(), IntegerAttr.i64(1))));
    List<IntegerAttr> reductions = new ArrayList<>();
    if (parser.acceptKeyword("reduce")) {
      parser.expect(Token.L_PAREN);
      parser.commaSeparated(() -> reductions.add(parseReduction(parser)));
      parser.expect(Token.R_PAREN);
    }
    state.attribute("reductions", ArrayAttr.of(reductions)).results(parser.arrowTypes());
    parser.attrDict(state.region(parseRegion(parser, state, variables)));
  }

  private static IntegerAttr parseReduction(Parser parser) {
    if (!parser.at(Token.STRING)) {
      throw parser.expected("a kind of reduction in quotes");
    }
    return IntegerAttr.i64(parser.keyword(AtomicKind.values()).ordinal());
  }

  private static List<IntegerAttr> parseSteps(Parser parser) {
    int start = parser.offset();
    InlineMap list = new InlineMap(parser);
    list.readList(Token.L_PAREN, Token.R_PAREN);
    List<IntegerAttr> steps = new ArrayList<>();
    for (AffineExpr step : list.map().results()) {
      if (!(step instanceof AffineExpr.Constant constant)) {
        throw parser.error(start, "the steps must be integers");
      }
      steps.add(IntegerAttr.i64(constant.value()));
    }
    return steps;
  }

  @Override
  public void print(Printer printer) {
    lower().print(printer.text(" (").values(body().entry().arguments()).text(") = "), Extreme.MAX);
    upper().print(printer.text(" to "), Extreme.MIN);
    List<Attribute> steps = stepList().elements();
    if (Collections.frequency(steps, IntegerAttr.i64(1)) < steps.size()) {
      printer.text(" step (").commaSeparated(steps, printer::attributeWithoutType).text(')');
    }
    if (resultCount() > 0) {
      printer
          .text(" reduce (")
          .commaSeparated(reductions(), kind -> printer.quoted(kind.keyword()));
      printer.text(") -> (").types(resultTypes()).text(')');
    }
    printRegion(printer, body());
    printer.dictionary(" ", discardableAttributes());
  }
}
