package dev.heddle.ir.text;

import dev.heddle.ir.Member;
import dev.heddle.ir.OpInfo;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A compiled format string, which {@link FormatReader} and {@link FormatWriter} interpret.
 *
 * @param spelled the attributes that have a place of their own, so that the dictionary omits them
 */
record Format(Element[] elements, String[] spelled) {
  private static final Map<OpInfo, Format> COMPILED = new ConcurrentHashMap<>();

  static Format of(OpInfo info) {
    Format format = COMPILED.get(info);
    if (format == null) {
      format = new FormatCompiler(info).compile();
      COMPILED.put(info, format);
    }
    return format;
  }

  enum Kind {
    /** A keyword or punctuation. */
    LITERAL,
    /** Printed, but not read. */
    SPACE,
    NEWLINE,
    /** {@code $x}. */
    VARIABLE,
    /** {@code type($x)}. */
    TYPES,
    /** {@code functional-type($inputs, ..., $results)}. */
    FUNCTIONAL_TYPE,
    ATTR_DICT,
    ATTR_DICT_WITH_KEYWORD,
    /** {@code custom<Name>(...)}. */
    CUSTOM,
    /** {@code (...)?} or {@code (...):(...)?}. */
    OPTIONAL
  }

  /**
   * One step of a format.
   *
   * @param spaced whether a space is printed in front
   * @param text a literal's text
   * @param members those it reads and writes; for a group, those of its anchor
   * @param present what a group holds when its anchor is there
   * @param absent what it holds otherwise
   */
  record Element(
      Kind kind,
      boolean spaced,
      String text,
      @Nullable Token punctuation,
      Member[] members,
      @Nullable Directive directive,
      Element[] present,
      Element[] absent) {

    Element(Kind kind, boolean spaced, List<Member> members) {
      this(kind, spaced, "", null, members, null, List.of(), List.of());
    }

    Element(
        Kind kind,
        boolean spaced,
        String text,
        @Nullable Token punctuation,
        List<Member> members,
        @Nullable Directive directive,
        List<Element> present,
        List<Element> absent) {
      this(
          kind,
          spaced,
          text,
          punctuation,
          members.toArray(new Member[0]),
          directive,
          present.toArray(new Element[0]),
          absent.toArray(new Element[0]));
    }

    Member member() {
      return members[0];
    }
  }
}
