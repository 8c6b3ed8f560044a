package dev.heddle.ir;

import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.attr.DenseArrayAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.Keyword;
import dev.heddle.ir.attr.StringAttr;
import dev.heddle.ir.attr.TypeAttr;
import dev.heddle.ir.type.AffineMapAttr;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a Java value of type {@code T}, as an accessor returns it, is stored as an attribute. */
public abstract sealed class AttributeKind<T> {
  private final String description;

  AttributeKind(String description) {
    this.description = description;
  }

  /** Completes "must be ...". */
  public final String description() {
    return description;
  }

  public abstract boolean accepts(Attribute attribute);

  /** Returns the content of an attribute that this kind accepts. */
  public abstract T decode(Attribute attribute);

  public abstract Attribute encode(T value);

  /** An attribute that is used as it is. */
  public static final class Plain<T extends Attribute> extends AttributeKind<T> {
    private final Class<T> kind;
    private final @Nullable String prefix;

    /** The prefix, such as {@code arith.fastmath}, is what a format leaves out of the syntax. */
    public Plain(Class<T> kind, String description, @Nullable String prefix) {
      super(description);
      this.kind = kind;
      this.prefix = prefix;
    }

    public Class<T> kind() {
      return kind;
    }

    public @Nullable String prefix() {
      return prefix;
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return kind.isInstance(attribute);
    }

    @Override
    public T decode(Attribute attribute) {
      return kind.cast(attribute);
    }

    @Override
    public Attribute encode(T value) {
      return value;
    }
  }

  /** An integer of a fixed type. */
  public static final class Number extends AttributeKind<Long> {
    private final Type type;

    public Number(Type type) {
      super("an integer of type " + type);
      this.type = type;
    }

    public Type type() {
      return type;
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof IntegerAttr integer && integer.type() == type;
    }

    @Override
    public Long decode(Attribute attribute) {
      return ((IntegerAttr) attribute).value();
    }

    @Override
    public Attribute encode(Long value) {
      return IntegerAttr.of(type, value);
    }
  }

  /** A constant of a Java enum, stored as its code and written as its keyword. */
  public static final class Ordinal<E extends Enum<E> & Keyword> extends AttributeKind<E> {
    private final E[] constants;

    private final Type type;

    public Ordinal(E[] constants, Type type) {
      super("an " + type + " from 0 to " + constants[constants.length - 1].code());
      this.type = type;
      this.constants = constants;
    }

    public E[] constants() {
      return constants;
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof IntegerAttr integer
          && integer.type() == type
          && find(integer.value()) != null;
    }

    private @Nullable E find(long code) {
      for (E constant : constants) {
        if (constant.code() == code) {
          return constant;
        }
      }
      return null;
    }

    @Override
    public E decode(Attribute attribute) {
      return Objects.requireNonNull(find(((IntegerAttr) attribute).value()));
    }

    @Override
    public Attribute encode(E value) {
      return IntegerAttr.of(type, value.code());
    }
  }

  /** A string. */
  public static final class Text extends AttributeKind<String> {
    public Text() {
      super("a string");
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof StringAttr;
    }

    @Override
    public String decode(Attribute attribute) {
      return ((StringAttr) attribute).value();
    }

    @Override
    public Attribute encode(String value) {
      return StringAttr.of(value);
    }
  }

  /** A dense array of i64 or i32. */
  public static final class Numbers extends AttributeKind<long[]> {
    private final IntegerType element;

    public Numbers(IntegerType element) {
      super("an array<" + element + ">");
      this.element = element;
    }

    public IntegerType element() {
      return element;
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof DenseArrayAttr array && array.elementType() == element;
    }

    @Override
    public long[] decode(Attribute attribute) {
      return ((DenseArrayAttr) attribute).toLongs();
    }

    @Override
    public Attribute encode(long[] values) {
      return element == IntegerType.I64
          ? DenseArrayAttr.ofLongs(values)
          : DenseArrayAttr.ofInts(Arrays.stream(values).mapToInt(value -> (int) value).toArray());
    }
  }

  /** A type. */
  public static final class OfType<T extends Type> extends AttributeKind<T> {
    private final Class<T> kind;

    public OfType(Class<T> kind, String description) {
      super(description);
      this.kind = kind;
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof TypeAttr type && kind.isInstance(type.value());
    }

    @Override
    public T decode(Attribute attribute) {
      return kind.cast(((TypeAttr) attribute).value());
    }

    @Override
    public Attribute encode(T value) {
      return TypeAttr.of(value);
    }
  }

  /** An affine map. */
  public static final class OfMap extends AttributeKind<AffineMap> {
    public OfMap() {
      super("an affine map");
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof AffineMapAttr;
    }

    @Override
    public AffineMap decode(Attribute attribute) {
      return ((AffineMapAttr) attribute).value();
    }

    @Override
    public Attribute encode(AffineMap value) {
      return AffineMapAttr.of(value);
    }
  }
}
