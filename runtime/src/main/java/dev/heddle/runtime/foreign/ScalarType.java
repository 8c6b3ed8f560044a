package dev.heddle.runtime.foreign;

import dev.heddle.runtime.memory.ElementKind;
import dev.heddle.runtime.number.Int128;

/** A number that crosses into an external function, alone or as the element of a memref. */
public record ScalarType(Family family, int width) implements ExternalType {
  public static final ScalarType INDEX = integer(Long.SIZE);
  public static final ScalarType F16 = new ScalarType(Family.FLOAT, Short.SIZE);

  /** Passed exactly as {@link #F16} is. */
  public static final ScalarType BF16 = F16;

  public static final ScalarType F32 = new ScalarType(Family.FLOAT, Float.SIZE);
  public static final ScalarType F64 = new ScalarType(Family.FLOAT, Double.SIZE);

  /** Decides the register that holds a number, and how it is extended there. */
  public enum Family {
    SIGNED,
    UNSIGNED,
    FLOAT
  }

  /** A signless or signed integer, or the bits of a float of 8 bits or fewer. */
  public static ScalarType integer(int width) {
    return new ScalarType(Family.SIGNED, width);
  }

  public static ScalarType unsigned(int width) {
    return new ScalarType(Family.UNSIGNED, width);
  }

  /** How a buffer stores this number. */
  public ElementKind storage() {
    if (family == Family.FLOAT && width >= Float.SIZE) {
      return width == Float.SIZE ? ElementKind.F32 : ElementKind.F64;
    }
    return ElementKind.ofWidth(width);
  }

  @Override
  public Class<?> javaType() {
    return switch (storage()) {
      case I64 -> long.class;
      case I128 -> Int128.class;
      case F32 -> float.class;
      case F64 -> double.class;
      default -> int.class;
    };
  }

  @Override
  public boolean isHeldLike(ExternalType other) {
    return other instanceof ScalarType scalar && storage() == scalar.storage();
  }

  @Override
  public String toString() {
    return (family == Family.FLOAT ? "f" : family == Family.UNSIGNED ? "ui" : "i") + width;
  }
}
