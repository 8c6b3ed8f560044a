package dev.heddle.dialects.linalg;

import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A structured op with one output, whose body follows from its name and is left out of its syntax.
 */
public abstract class NamedOp extends StructuredOp {
  static final String MAPS = "indexing_maps";

  abstract int inputCount();

  /**
   * Builds the output's new element from the inputs' elements, which have been converted to its
   * type.
   */
  abstract Value compute(Builder builder, List<Value> inputs, Value output);

  @Override
  public List<IteratorType> iterators() {
    return Collections.nCopies(rankOf(outputs().getFirst()), IteratorType.PARALLEL);
  }

  @Override
  public List<AffineMap> indexingMaps() {
    int rank = iterators().size();
    AffineMap identity = AffineMap.identity(rank);
    return List.of(
        isScalar(inputs().getFirst().type()) ? AffineMap.of(rank, 0) : identity, identity);
  }

  @Override
  protected void verify() {
    if (inputs().size() != inputCount() || outputs().size() != 1) {
      throw error(arity());
    }
    super.verify();
  }

  private String arity() {
    return "needs "
        + (inputCount() == 1 ? "one input" : inputCount() + " inputs")
        + " and one output";
  }

  @Override
  public void parse(Parser parser, OpState state) {

    if (parser.accept(Token.LESS)) {
      state.attributes(parser.dictionary());
      parser.expect(Token.GREATER);
    }
    parser.attrDict(state);
    List<Value> inputs = parseOperands(parser, "ins");
    List<Value> outputs = parseOperands(parser, "outs");
    parser.attrDict(state);
    state.operands(inputs).operands(outputs).results(parser.arrowTypes());
    if (inputs.size() != inputCount() || outputs.size() != 1) {
      throw parser.error(parser.previousEnd(), "'" + name() + "' " + arity());
    }
    buildBody(state, inputs, elementOf(outputs.getFirst()));
  }

  private void buildBody(OpState state, List<Value> inputs, Type element) {
    Block body = state.addRegion().addBlock(List.of(), state.location());
    Builder builder = Builder.atEnd(body, state.location());
    ElementCast cast =
        state.attribute("cast") instanceof ElementCast given ? given : ElementCast.CAST_SIGNED;
    List<Value> converted = new ArrayList<>();
    for (Value input : inputs) {
      converted.add(
          cast.convert(builder, body.addArgument(elementOf(input), state.location()), element));
    }
    Linalg.yieldOp(
        builder, List.of(compute(builder, converted, body.addArgument(element, state.location()))));
  }

  @Override
  public void print(Printer printer) {
    printOperands(printer.attrDict(this, MAPS));
    printer.arrowTypes(resultTypes());
  }
}
