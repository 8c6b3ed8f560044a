package dev.heddle.ir.attr;

import dev.heddle.ir.type.TextSink;

/** A point or range in a file. Lines and columns count from 1, and columns count bytes. */
public record FileLocation(String file, int line, int column, int endLine, int endColumn)
    implements Location {
  public FileLocation(String file, int line, int column) {
    this(file, line, column, line, column);
  }

  @Override
  public FileLocation position() {
    return this;
  }

  @Override
  public void print(TextSink out) {
    out.quoted(file)
        .text(':')
        .number(Integer.toUnsignedLong(line))
        .text(':')
        .number(Integer.toUnsignedLong(column));
    if (endLine != line) {
      out.text(" to ")
          .number(Integer.toUnsignedLong(endLine))
          .text(':')
          .number(Integer.toUnsignedLong(endColumn));
    } else if (endColumn != column) {
      out.text(" to :").number(Integer.toUnsignedLong(endColumn));
    }
  }

  /** The form {@code FILE:LINE:COL} that starts a diagnostic. */
  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}
