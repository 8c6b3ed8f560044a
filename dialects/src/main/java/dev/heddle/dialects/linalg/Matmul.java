package dev.heddle.dialects.linalg;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.AffineMapAttr;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.util.List;
import java.util.Optional;

/** Adds the product of two matrices to a third; its maps may transpose or broadcast the factors. */
@Op(name = "matmul")
public abstract class Matmul extends NamedOp {
  private static final AffineExpr ROW = AffineExpr.dim(0);
  private static final AffineExpr COLUMN = AffineExpr.dim(1);
  private static final AffineExpr INNER = AffineExpr.dim(2);

  static final ArrayAttr PLAIN_MAPS =
      ArrayAttr.of(List.of(map(ROW, INNER), map(INNER, COLUMN), map(ROW, COLUMN)));

  @Attr(value = MAPS, orElse = "Matmul.PLAIN_MAPS")
  abstract ArrayAttr mapList();

  @Attr
  public abstract Optional<ElementCast> cast();

  private static AffineMapAttr map(AffineExpr... subscripts) {
    return AffineMapAttr.of(AffineMap.of(3, 0, subscripts));
  }

  @Override
  public List<AffineMap> indexingMaps() {
    return mapsIn(mapList());
  }

  @Override
  public List<IteratorType> iterators() {
    return List.of(IteratorType.PARALLEL, IteratorType.PARALLEL, IteratorType.REDUCTION);
  }

  @Override
  int inputCount() {
    return 2;
  }

  @Override
  Value compute(Builder builder, List<Value> inputs, Value output) {
    Value left = inputs.get(0);
    Value right = inputs.get(1);
    if (output.type() instanceof FloatType) {
      return Arith.addf(builder, output, Arith.mulf(builder, left, right));
    }
    if (output.type() == IntegerType.I1) {
      return Arith.ori(builder, output, Arith.andi(builder, left, right));
    }
    return Arith.addi(builder, output, Arith.muli(builder, left, right));
  }

  @Override
  protected void verify() {
    super.verify();
    Type element = elementOf(outputs().getFirst());
    require(
        element instanceof FloatType || element instanceof IntegerType,
        "needs an output of integers or floats");
    List<AffineMap> maps = indexingMaps();
    require(maps.size() == 3, "needs three indexing maps");
    verifyFactor(maps.get(0), ROW, "first");
    verifyFactor(maps.get(1), COLUMN, "second");
    require(
        maps.get(2).isProjectedPermutation(),
        "needs to subscript its output by distinct loop counters");
  }

  private void verifyFactor(AffineMap map, AffineExpr outer, String which) {
    if (!List.of(List.of(outer, INNER), List.of(INNER, outer), List.of(INNER))
        .contains(map.results())) {
      throw error(
          "needs to subscript its "
              + which
              + " input by "
              + outer
              + " and "
              + INNER
              + ", or by "
              + INNER
              + " alone");
    }
  }

  @Override
  public void parse(Parser parser, OpState state) {
    if (parser.acceptKeyword(MAPS)) {
      parser.expect(Token.EQUAL);
      state.attribute(MAPS, parser.attribute());
    }
    super.parse(parser, state);
  }

  @Override
  public void print(Printer printer) {
    if (mapList() != PLAIN_MAPS) {
      printer.text(" " + MAPS + " = ").attribute(mapList());
    }
    super.print(printer);
  }

  @Override
  protected void verifyRegions() {
    super.verifyRegions();
    Block body = body().entry();
    Operation sum = origin(body.terminator().operand(0)).definer();
    require(
        sum != null && (accumulates(sum, 0, body) || accumulates(sum, 1, body)),
        "needs a body that adds the product of its inputs to its output");
  }

  /** Whether one operand of {@code sum} is the output, and the other combines both inputs. */
  private static boolean accumulates(Operation sum, int output, Block body) {
    return sum.operandCount() == 2
        && origin(sum.operand(output)) == body.argument(2)
        && origin(sum.operand(1 - output)).definer() instanceof Operation product
        && product.operandCount() == 2
        && List.of(origin(product.operand(0)), origin(product.operand(1)))
            .containsAll(body.arguments().subList(0, 2));
  }

  /** Looks through conversions. */
  private static Value origin(Value value) {
    Value origin = value;
    while (origin.definer() instanceof Operation op
        && op instanceof Pure
        && op.operandCount() == 1
        && !(op.operand(0).definer() instanceof Operation earlier
            && (earlier.block() != op.block() || !earlier.isBefore(op)))) {
      origin = op.operand(0);
    }
    return origin;
  }
}
