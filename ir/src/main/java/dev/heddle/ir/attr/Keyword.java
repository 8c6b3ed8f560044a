package dev.heddle.ir.attr;

import java.util.Locale;

/** A Java enum whose constants are written as keywords. */
public interface Keyword {
  /** Implemented by {@link Enum}. */
  String name();

  default String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }
}
