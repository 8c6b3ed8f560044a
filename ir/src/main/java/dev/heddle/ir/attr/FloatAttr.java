package dev.heddle.ir.attr;

import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.UniquedAttr;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A floating-point constant, identified by its bits. */
public final class FloatAttr extends UniquedAttr implements TypedAttr {
  private final FloatType type;
  private final long bits;

  /** The whole pattern, for the types wider than 64 bits. */
  private final @Nullable BigInteger wide;

  private @Nullable String literal;

  private FloatAttr(FloatType type, long bits, @Nullable BigInteger wide) {
    super(type, bits, wide);
    this.type = type;
    this.bits = bits;
    this.wide = wide;
  }

  /** The nearest value of the type, with ties to even. */
  public static FloatAttr of(FloatType type, double value) {
    return type.width() > Long.SIZE
        ? ofBits(type, WideFloat.fromDouble(type.format(), value))
        : ofBits(type, type.format().fromDouble(value));
  }

  /** Bits beyond the width of the type are ignored. */
  public static FloatAttr ofBits(FloatType type, long bits) {
    if (type.width() > Long.SIZE) {
      return ofBits(type, new BigInteger(Long.toUnsignedString(bits)));
    }
    return unique(new FloatAttr(type, bits & (-1L >>> (Long.SIZE - type.width())), null));
  }

  /** Bits beyond the width of the type are ignored. */
  public static FloatAttr ofBits(FloatType type, BigInteger bits) {
    if (type.width() <= Long.SIZE) {
      return ofBits(type, bits.longValue());
    }
    BigInteger pattern = bits.mod(BigInteger.ONE.shiftLeft(type.width()));
    return unique(new FloatAttr(type, pattern.longValue(), pattern));
  }

  @Override
  public FloatType type() {
    return type;
  }

  /** The value: exact, except that {@code f80} and {@code f128} are rounded. */
  public double value() {
    return wide != null ? WideFloat.toDouble(type.format(), wide) : type.format().toDouble(bits);
  }

  /** Whether the type has more bits than a double, so that {@link #value} may be rounded. */
  public boolean isWide() {
    return wide != null;
  }

  /** The low 64 bits of the pattern, zero-extended. */
  public long bits() {
    return bits;
  }

  /** The whole pattern, as an unsigned number. */
  public BigInteger bigBits() {
    if (wide != null) {
      return wide;
    }
    BigInteger low = BigInteger.valueOf(bits & Long.MAX_VALUE);
    return bits < 0 ? low.setBit(Long.SIZE - 1) : low;
  }

  @Override
  public boolean impliesType() {
    return type == FloatType.F64 && !literal().startsWith("0x");
  }

  @Override
  public void printWithoutType(TextSink out) {
    out.text(literal());
  }

  private String literal() {
    String text = literal;
    if (text == null) {
      text = FloatLiteral.of(type.format(), bigBits());
      literal = text;
    }
    return text;
  }
}
