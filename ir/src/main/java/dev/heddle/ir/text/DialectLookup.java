package dev.heddle.ir.text;

import org.jspecify.annotations.Nullable;

/** Tells a parser which dialects exist. */
public interface DialectLookup {
  /** The reader of a dialect's types and attributes, or null if it defines none. */
  @Nullable DialectSyntax syntaxOf(String dialect);

  boolean isRegistered(String dialect);

  /** Whether things from other dialects are kept as text rather than rejected. */
  boolean allowsUnregistered();
}
