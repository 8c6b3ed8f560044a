package dev.heddle.runtime.fault;

import java.io.Serializable;

/**
 * A position in a program's source.
 *
 * <p>Generated code carries a site as the one constant string that {@link #encode()} makes, so a
 * site costs nothing until something faults there.
 *
 * @param line counted from 1, or 0 if unknown
 * @param column counted from 1, or 0 if unknown
 */
public record Site(String file, int line, int column) implements Comparable<Site>, Serializable {
  /** The encoded site of code that has no position. */
  public static final String UNKNOWN = ":0:0";

  /** Reverses {@link #encode()}. The file name may itself hold colons. */
  public static Site decode(String encoded) {
    int beforeColumn = encoded.lastIndexOf(':');
    int beforeLine = encoded.lastIndexOf(':', beforeColumn - 1);
    if (beforeLine < 0) {
      throw new IllegalArgumentException("not an encoded site: " + encoded);
    }
    return new Site(
        encoded.substring(0, beforeLine),
        Integer.parseInt(encoded, beforeLine + 1, beforeColumn, 10),
        Integer.parseInt(encoded, beforeColumn + 1, encoded.length(), 10));
  }

  /** Returns {@code FILE:LINE:COLUMN}. */
  public String encode() {
    return file + ':' + line + ':' + column;
  }

  public boolean isKnown() {
    return line > 0;
  }

  @Override
  public int compareTo(Site other) {
    int order = file.compareTo(other.file);
    if (order == 0) {
      order = Integer.compare(line, other.line);
    }
    return order != 0 ? order : Integer.compare(column, other.column);
  }

  @Override
  public String toString() {
    return encode();
  }
}
