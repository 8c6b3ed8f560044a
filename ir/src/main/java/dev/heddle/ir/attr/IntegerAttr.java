package dev.heddle.ir.attr;

import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.UniquedAttr;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A constant of an integer type or of {@code index}. Booleans are constants of {@code i1}. */
public final class IntegerAttr extends UniquedAttr implements TypedAttr {
  public static final IntegerAttr TRUE = of(IntegerType.I1, 1);
  public static final IntegerAttr FALSE = of(IntegerType.I1, 0);

  private final Type type;
  private final long value;

  /** The signed value if it does not fit in {@link #value}. */
  private final @Nullable BigInteger wide;

  private IntegerAttr(Type type, long value, @Nullable BigInteger wide) {
    super(type, value, wide);
    this.type = type;
    this.value = value;
    this.wide = wide;
  }

  /** The value is truncated or sign-extended to the width of the type. */
  public static IntegerAttr of(Type type, long value) {
    int width = widthOf(type);
    int spare = Math.max(0, Long.SIZE - width);
    return unique(new IntegerAttr(type, width == 0 ? 0 : value << spare >> spare, null));
  }

  /** The value is truncated to the width of the type. */
  public static IntegerAttr of(Type type, BigInteger value) {
    int width = widthOf(type);
    if (width <= Long.SIZE) {
      return of(type, value.longValue());
    }
    BigInteger signed = value;
    if (value.bitLength() >= width) {
      BigInteger modulus = BigInteger.ONE.shiftLeft(width);
      signed = value.and(modulus.subtract(BigInteger.ONE));
      signed = signed.testBit(width - 1) ? signed.subtract(modulus) : signed;
    }
    boolean fits = signed.bitLength() < Long.SIZE;
    return unique(new IntegerAttr(type, signed.longValue(), fits ? null : signed));
  }

  public static IntegerAttr of(boolean value) {
    return value ? TRUE : FALSE;
  }

  public static IntegerAttr index(long value) {
    return of(IndexType.INDEX, value);
  }

  public static IntegerAttr i64(long value) {
    return of(IntegerType.I64, value);
  }

  public static IntegerAttr i32(int value) {
    return of(IntegerType.I32, value);
  }

  /** The smallest signed value of a type. */
  public static IntegerAttr smallest(Type type) {
    return of(type, BigInteger.ONE.shiftLeft(widthOf(type) - 1));
  }

  /** The largest signed value of a type. */
  public static IntegerAttr largest(Type type) {
    return of(type, smallest(type).bigValue().not());
  }

  /** The number of bits in a constant of an integer type or of {@code index}. */
  public static int widthOf(Type type) {
    if (type instanceof IntegerType integer) {
      return integer.width();
    }
    if (type != IndexType.INDEX) {
      throw new IllegalArgumentException("an integer cannot have type '" + type + "'");
    }
    return IndexType.WIDTH;
  }

  @Override
  public Type type() {
    return type;
  }

  public int width() {
    return widthOf(type);
  }

  /** The low 64 bits, sign-extended whatever the type's signedness: {@code true} is -1. */
  public long value() {
    return value;
  }

  /** The low 64 bits, zero-extended. */
  public long unsignedValue() {
    return width() >= Long.SIZE ? value : value & ((1L << width()) - 1);
  }

  /** All the bits, read as a signed number. */
  public BigInteger bigValue() {
    return wide != null ? wide : BigInteger.valueOf(value);
  }

  /** All the bits, read as an unsigned number. */
  public BigInteger unsignedBigValue() {
    BigInteger signed = bigValue();
    return signed.signum() < 0 ? signed.add(BigInteger.ONE.shiftLeft(width())) : signed;
  }

  /** Whether {@link #value} is the whole signed value. */
  public boolean fitsLong() {
    return wide == null;
  }

  /** Whether only the lowest bit is set, as in {@code true}. */
  public boolean isOne() {
    return wide == null && unsignedValue() == 1;
  }

  public boolean isAllOnes() {
    return wide == null && value == -1;
  }

  public boolean isZero() {
    return value == 0 && wide == null;
  }

  @Override
  public boolean impliesType() {
    return type == IntegerType.I64;
  }

  @Override
  public boolean isDefaultMemorySpace() {
    return isZero();
  }

  @Override
  public void print(TextSink out) {
    printWithoutType(out);
    if (type != IntegerType.I1) {
      out.text(" : ").type(type);
    }
  }

  @Override
  public void printWithoutType(TextSink out) {
    if (type == IntegerType.I1) {
      out.text(isZero() ? "false" : "true");
    } else if (type instanceof IntegerType integer && integer.isUnsigned()) {
      out.text(unsignedBigValue().toString());
    } else if (wide != null) {
      out.text(wide.toString());
    } else {
      out.number(value);
    }
  }
}
