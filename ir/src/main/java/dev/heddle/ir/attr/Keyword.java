package dev.heddle.ir.attr;

import java.util.Locale;

/** A Java enum whose constants are written as keywords. */
public interface Keyword {
  /** Implemented by {@link Enum}. */
  String name();

  default String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Implemented by {@link Enum}. */
  int ordinal();

  /** The number that stands for the constant in the generic form. */
  default int code() {
    return ordinal();
  }
}
