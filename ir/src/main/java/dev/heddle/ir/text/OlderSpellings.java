package dev.heddle.ir.text;

import dev.heddle.ir.OpInfo;
import org.jspecify.annotations.Nullable;

/** A registry of dialects that also knows the op names of older releases. */
public interface OlderSpellings {
  /**
   * Finds the op that a name without a prefix, or an unknown one, stands for. The parser is just
   * after the name; it may be used to look ahead, and is put back afterwards.
   *
   * @param current what the name means today, if anything
   */
  @Nullable OpInfo resolve(String name, @Nullable OpInfo current, Parser parser);
}
