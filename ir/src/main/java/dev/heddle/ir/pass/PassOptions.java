package dev.heddle.ir.pass;

import java.util.Map;

/** The values given to the options of one pass. */
public record PassOptions(Map<String, String> given) {
  public static final PassOptions DEFAULTS = new PassOptions(Map.of());

  public String text(PassOption option) {
    return given.getOrDefault(option.name(), option.fallback());
  }

  public boolean flag(PassOption option) {
    return switch (text(option)) {
      case "", "1", "true", "True", "TRUE" -> true;
      case "0", "false", "False", "FALSE" -> false;
      default -> throw invalid(option, "true or false");
    };
  }

  public long number(PassOption option) {
    try {
      return Long.parseLong(text(option));
    } catch (NumberFormatException e) {
      throw invalid(option, "a number");
    }
  }

  private IllegalArgumentException invalid(PassOption option, String expected) {
    return new IllegalArgumentException(
        "option '" + option.name() + "' needs " + expected + ", not '" + text(option) + "'");
  }
}
