package dev.heddle.ir.text;

import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Remembers the types that short stretches of text stood for, as programs repeat a few of them. */
final class RecentTypes {
  private static final int SLOTS = 512;
  private static final int MAX_LENGTH = 120;

  private record Entry(int start, int length, Type type) {}

  private final Lexer lexer;
  private final @Nullable Entry[] entries = new Entry[SLOTS];

  RecentTypes(Lexer lexer) {
    this.lexer = lexer;
  }

  /** Reads the type at the parser's position, if it is spelt like a recent one. */
  @Nullable Type read(TokenParser in) {
    Entry entry = entries[slot(in.offset())];
    if (entry == null || !lexer.repeats(entry.start(), in.offset(), entry.length())) {
      return null;
    }
    in.resetTo(in.offset() + entry.length());
    return entry.type();
  }

  /** Only a text that ends in a bracket cannot be the mere start of another type. */
  void remember(int start, int end, Type type) {
    if (end - start <= MAX_LENGTH && lexer.byteAt(end - 1) == '>') {
      entries[slot(start)] = new Entry(start, end - start, type);
    }
  }

  private int slot(int start) {
    return lexer.hashUpTo('>', start, MAX_LENGTH) & (SLOTS - 1);
  }
}
