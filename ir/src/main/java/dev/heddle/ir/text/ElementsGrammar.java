package dev.heddle.ir.text;

import dev.heddle.ir.attr.DenseAttr;
import dev.heddle.ir.attr.DenseElementsAttr;
import dev.heddle.ir.attr.DenseResourceAttr;
import dev.heddle.ir.attr.DenseStringsAttr;
import dev.heddle.ir.attr.PackedScalars;
import dev.heddle.ir.attr.Resource;
import dev.heddle.ir.attr.SparseElementsAttr;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.ComplexType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.RankedTensorType;
import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The syntax of dense, sparse and resource constants. The type comes after the elements, so those
 * are read twice: first for their shape, and then for their values.
 */
final class ElementsGrammar {
  private static final long[] NO_SHAPE = {};

  /** Where some elements start, how their brackets nest, and how many there are. */
  private static final class Literal {
    final int start;
    long[] shape = NO_SHAPE;
    int count;

    Literal(int start) {
      this.start = start;
    }
  }

  private final AttributeParser in;
  private final @Nullable Type implied;

  ElementsGrammar(AttributeParser in, @Nullable Type implied) {
    this.in = in;
    this.implied = implied;
  }

  Attribute dense() {
    in.expect(Token.LESS);
    Literal literal = in.at(Token.GREATER) ? new Literal(in.offset()) : scan();
    in.expect(Token.GREATER);
    return build(literal, staticType());
  }

  Attribute sparse() {
    in.expect(Token.LESS);
    Literal indices = new Literal(in.offset());
    Literal values = indices;
    if (!in.at(Token.GREATER)) {
      indices = scan();
      in.expect(Token.COMMA);
      values = scan();
    }
    in.expect(Token.GREATER);
    ShapedType type = staticType();
    long[] rows =
        indices.shape.length > 0 ? indices.shape : new long[] {indices.count, type.rank()};
    long[] column = values.shape.length > 0 ? values.shape : new long[] {rows[0]};
    return SparseElementsAttr.of(
        type,
        (DenseElementsAttr) build(indices, RankedTensorType.of(rows, IntegerType.I64)),
        build(values, RankedTensorType.of(column, type.elementType())));
  }

  Attribute resource() {
    in.expect(Token.LESS);
    Resource resource = in.resources.named(in.keywordOrString());
    in.expect(Token.GREATER);
    return DenseResourceAttr.of(shapedType(), resource);
  }

  private ShapedType shapedType() {
    Type type = implied;
    if (type == null) {
      in.expect(Token.COLON);
      type = in.type();
    }
    if (type instanceof ShapedType shaped) {
      return shaped;
    }
    throw new IllegalArgumentException(
        "a list of elements needs a tensor, vector or memref type, not '" + type + "'");
  }

  private ShapedType staticType() {
    ShapedType type = shapedType();
    if (!type.hasStaticShape()) {
      throw new IllegalArgumentException("a constant needs a static shape, not '" + type + "'");
    }
    return type;
  }

  private Literal scan() {
    Literal literal = new Literal(in.offset());
    literal.shape = scanNested(literal);
    return literal;
  }

  private long[] scanNested(Literal literal) {
    if (!in.at(Token.L_SQUARE)) {
      skipElement();
      literal.count++;
      return NO_SHAPE;
    }
    in.enterNesting();
    long[] inner = NO_SHAPE;
    long length = 0;
    for (boolean more = in.beginList(Token.L_SQUARE, Token.R_SQUARE);
        more;
        more = in.continueList(Token.R_SQUARE)) {
      int start = in.offset();
      long[] next = scanNested(literal);
      if (length++ > 0 && !Arrays.equals(inner, next)) {
        throw in.error(start, "this element has a different shape from the one before it");
      }
      inner = next;
    }
    in.leaveNesting();
    long[] shape = new long[inner.length + 1];
    shape[0] = length;
    System.arraycopy(inner, 0, shape, 1, inner.length);
    return shape;
  }

  private void skipElement() {
    if (in.accept(Token.L_PAREN)) {
      skipNumber();
      in.expect(Token.COMMA);
      skipNumber();
      in.expect(Token.R_PAREN);
    } else if (!in.accept(Token.STRING)) {
      skipNumber();
    }
  }

  private void skipNumber() {
    if (!in.accept(Token.INTEGER) && !in.accept(Token.FLOAT)) {
      NumberLiteral.read(in);
    }
  }

  private DenseAttr build(Literal literal, ShapedType type) {
    if (literal.shape.length > 0 && !Arrays.equals(literal.shape, type.shape())) {
      throw in.error(
          literal.start,
          "elements of shape " + Arrays.toString(literal.shape) + " do not fit '" + type + "'");
    }
    if (literal.count == 0 && type.elementCount() != 0) {
      throw in.error(literal.start, "'" + type + "' needs elements, but none are given");
    }
    int resume = in.previousEnd();
    in.resetTo(literal.start);
    DenseAttr result;
    if (!DenseElementsAttr.holds(type.elementType())) {
      result = strings(literal.count, type);
    } else {
      byte[] data = in.at(Token.STRING) ? hexData(type) : numbers(literal.count, type);
      result = DenseElementsAttr.ofRaw(type, data);
    }
    in.resetTo(resume);
    return result;
  }

  private void skipToElement() {
    while (in.at(Token.L_SQUARE) || in.at(Token.R_SQUARE) || in.at(Token.COMMA)) {
      in.advance();
    }
  }

  private DenseAttr strings(int count, ShapedType type) {
    List<String> values = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      skipToElement();
      values.add(in.string());
    }
    return DenseStringsAttr.of(type, values);
  }

  private byte[] numbers(int count, ShapedType type) {
    PackedScalars packing = DenseElementsAttr.packingOf(type);
    boolean complex = type.elementType() instanceof ComplexType;
    byte[] data = packing.allocate(complex ? 2L * count : count);
    int scalars = 0;
    for (int i = 0; i < count; i++) {
      skipToElement();
      if (complex && !in.accept(Token.L_PAREN)) {
        throw in.expected("a complex number such as '(1, 2)'");
      }
      NumberLiteral.read(in).store(packing, data, scalars++, in);
      if (complex) {
        in.expect(Token.COMMA);
        NumberLiteral.read(in).store(packing, data, scalars++, in);
        in.expect(Token.R_PAREN);
      }
    }
    return data;
  }

  private byte[] hexData(ShapedType type) {
    byte[] data = ResourceGrammar.hexString(in);
    boolean booleans = type.elementType() instanceof IntegerType integer && integer.width() == 1;
    if (!booleans || (data.length == 1 && (data[0] == 0 || data[0] == -1))) {
      return data;
    }
    if (data.length != Math.ceilDiv(type.elementCount(), Byte.SIZE)) {
      throw new IllegalArgumentException(data.length + " bytes do not fill '" + type + "'");
    }
    byte[] unpacked = DenseElementsAttr.packingOf(type).allocate(type.elementCount());
    for (int i = 0; i < unpacked.length; i++) {
      unpacked[i] = (byte) (data[i / Byte.SIZE] >> (i % Byte.SIZE) & 1);
    }
    return unpacked;
  }
}
