package dev.heddle.dialects.llvm;

import dev.heddle.ir.Operation;
import dev.heddle.ir.attr.StringAttr;
import dev.heddle.ir.type.Attribute;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rules for the string that tells LLVM how a target lays out its data. */
final class DataLayout {
  static final String NAME = "llvm.data_layout";

  private static final String NUMBER = "0*\\d{1,8}";
  private static final String POSITIVE = "0*[1-9]\\d{0,7}";

  /** The parts that give no alignment: byte order, mangling, address spaces and native widths. */
  private static final Pattern PLAIN =
      Pattern.compile(
          "[eE]|s.*|m:[elmoxwa]|[AGP]"
              + NUMBER
              + "|n(?:i:)?"
              + POSITIVE
              + "(?::"
              + POSITIVE
              + ")*+");

  /** The parts that give a required alignment, and perhaps a preferred one and an index's width. */
  private static final Pattern ALIGNED =
      Pattern.compile(
          "(?:S|F[in]|a0*:|(?:[ifv]|p[ue]*\\d*(?:\\(\\w+\\))?:)"
              + POSITIVE
              + ":)"
              + "(?<required>"
              + NUMBER
              + ")(?::(?<preferred>"
              + POSITIVE
              + ")(?<index>:"
              + POSITIVE
              + ")?)?");

  private DataLayout() {}

  static void verify(Operation op, Attribute value) {
    if (!(value instanceof StringAttr layout)) {
      throw op.error("needs '" + NAME + "' to be a string");
    }
    for (String part : layout.value().split("-", -1)) {
      if (!layout.value().isEmpty() && !isValid(part)) {
        throw op.error("has the malformed part '" + part + "' in '" + NAME + "'");
      }
    }
  }

  private static boolean isValid(String part) {
    Matcher aligned = ALIGNED.matcher(part);
    if (!aligned.matches()) {
      return PLAIN.matcher(part).matches();
    }
    int required = Integer.parseInt(aligned.group("required"));
    String preferred = aligned.group("preferred");
    return (isAlignment(required) || (required == 0 && part.startsWith("a")))
        && (preferred == null
            || (isAlignment(Integer.parseInt(preferred))
                && Integer.parseInt(preferred) >= required))
        && (aligned.group("index") == null || part.startsWith("p"));
  }

  private static boolean isAlignment(int bits) {
    return bits >= Byte.SIZE && Integer.bitCount(bits) == 1;
  }
}
