package dev.heddle.ir.diag;

import dev.heddle.ir.attr.FileLocation;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns diagnostics into text, quoting the source line of each place whose file it knows. */
public final class DiagnosticRenderer {
  /** Longer lines are clipped to this many bytes around the caret. */
  private static final int MAX_QUOTED_BYTES = 240;

  private static final String ELLIPSIS = "...";

  private final Map<String, Source> sources = new HashMap<>();

  public DiagnosticRenderer(Source... sources) {
    this(List.of(sources));
  }

  public DiagnosticRenderer(Collection<Source> sources) {
    for (Source source : sources) {
      this.sources.put(source.name(), source);
    }
  }

  /** The diagnostic and its notes. Every line ends in a newline. */
  public String render(Diagnostic diagnostic) {
    return render(List.of(diagnostic));
  }

  /** The diagnostics one after the other. */
  public String render(List<Diagnostic> diagnostics) {
    StringBuilder out = new StringBuilder();
    for (Diagnostic diagnostic : diagnostics) {
      out.append(diagnostic).append('\n');
      FileLocation position = diagnostic.location().position();
      if (position != null) {
        quote(position, out);
      }
      out.append(render(diagnostic.notes()));
    }
    return out.toString();
  }

  private void quote(FileLocation position, StringBuilder out) {
    Source source = sources.get(position.file());
    if (source == null || position.line() < 1 || position.line() > source.lineCount()) {
      return;
    }
    byte[] bytes = source.bytes();
    int lineStart = source.lineStart(position.line());
    int lineEnd = source.lineEnd(position.line());
    int caret = lineStart + Math.clamp(position.column() - 1L, 0, lineEnd - lineStart);
    int from =
        Math.max(lineStart, Math.min(caret - MAX_QUOTED_BYTES / 2, lineEnd - MAX_QUOTED_BYTES));
    int to = from + Math.min(MAX_QUOTED_BYTES, lineEnd - from);
    from = characterStart(bytes, from, caret);
    to = characterStart(bytes, to, Math.min(lineEnd, to + 3));
    String before = (from > lineStart ? ELLIPSIS : "") + printable(bytes, from, caret);
    out.append(before).append(printable(bytes, caret, to)).append(to < lineEnd ? ELLIPSIS : "");
    out.append('\n');
    for (int c : before.codePoints().toArray()) {
      out.append(c == '\t' ? "\t" : " ".repeat(columnsOf(c)));
    }
    out.append("^\n");
  }

  private static int characterStart(byte[] bytes, int offset, int limit) {
    while (offset < limit && (bytes[offset] & 0xC0) == 0x80) {
      offset++;
    }
    return offset;
  }

  /** Control characters could move a terminal's cursor, so they are shown as question marks. */
  private static String printable(byte[] bytes, int from, int to) {
    char[] text = new String(bytes, from, to - from, StandardCharsets.UTF_8).toCharArray();
    for (int i = 0; i < text.length; i++) {
      if (Character.isISOControl(text[i]) && text[i] != '\t') {
        text[i] = '?';
      }
    }
    return new String(text);
  }

  /** The columns that a terminal gives to a character. */
  private static int columnsOf(int c) {
    int category = Character.getType(c);
    if (category == Character.NON_SPACING_MARK || category == Character.FORMAT) {
      return 0;
    }
    boolean wide =
        Character.isIdeographic(c)
            || Character.isEmojiPresentation(c)
            || (c >= 0x3000 && c <= 0x30FF) // CJK punctuation and kana
            || (c >= 0xAC00 && c <= 0xD7A3) // Hangul
            || (c >= 0xFF01 && c <= 0xFF60); // full-width forms
    return wide ? 2 : 1;
  }
}
