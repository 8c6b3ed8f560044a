package dev.heddle.cli;

import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages text as careless edits do, mostly a token at a time, so that much of it still parses. */
final class Mutator {
  private static final Pattern TOKEN =
      Pattern.compile("//.*|\"[^\"\n]*\"|\\d+|[%^@#!]?[a-zA-Z_][\\w.]*|%\\d+|\\S");
  private static final List<String> NUMBERS =
      List.of("0", "1", "2", "7", "-1", "2147483648", "9223372036854775807");
  private static final List<String> TYPES =
      List.of(
          "i1",
          "i0",
          "f32",
          "index",
          "none",
          "vector<f32>",
          "vector<[2]xi8>",
          "memref<*xf32>",
          "tensor<?xi1>");

  private final SplittableRandom random;

  Mutator(long seed) {
    random = new SplittableRandom(seed);
  }

  String mutate(String text) {
    List<MatchResult> tokens =
        TOKEN.matcher(text).results().filter(token -> !token.group().startsWith("//")).toList();
    if (tokens.isEmpty()) {
      return text;
    }
    int index = random.nextInt(tokens.size());
    MatchResult token = tokens.get(index);
    String before = text.substring(0, token.start());
    String after = text.substring(token.end());
    MatchResult later = tokens.get(Math.min(tokens.size() - 1, index + random.nextInt(3)));
    return switch (random.nextInt(12)) {
      case 0 -> before;
      case 1 -> before + (char) random.nextInt(256) + after;
      case 2, 3 -> before + text.substring(later.end());
      case 4 -> text.substring(0, later.end()) + text.substring(token.start());
      case 5 ->
          text.substring(0, before.lastIndexOf('\n') + 1)
              + after.substring(after.indexOf('\n') + 1);
      case 6, 7 -> text.replace(token.group(), similar(token.group(), tokens));
      default -> before + similar(token.group(), tokens) + after;
    };
  }

  private String similar(String token, List<MatchResult> tokens) {
    if (Character.isDigit(token.charAt(0))) {
      return pick(NUMBERS);
    }
    if (token.matches("[if]\\d+|index")) {
      return pick(TYPES);
    }
    return pick(
        tokens.stream()
            .map(MatchResult::group)
            .filter(other -> kindOf(other) == kindOf(token))
            .toList());
  }

  private static int kindOf(String token) {
    return Character.isLetter(token.charAt(0)) ? 'a' : token.length() == 1 ? ',' : token.charAt(0);
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
