package dev.heddle.passes.general;

import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.pass.PassOption;
import dev.heddle.ir.pass.PassOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Makes an {@link Inline} pass from the options that upstream's inliner takes. */
public final class InlineOptions {
  private static final PassOption DEFAULT_PIPELINE =
      new PassOption(
          "default-pipeline",
          "canonicalize",
          "The passes that run on each function before and after inlining into it.");
  private static final PassOption OP_PIPELINES =
      new PassOption(
          "op-pipelines", "", "Other passes for some kinds of function, as in 'func.func(cse)'.");
  private static final PassOption MAX_ITERATIONS =
      new PassOption(
          "max-iterations",
          "4",
          "The most rounds of inlining into one group of recursive functions.");
  private static final PassOption THRESHOLD =
      new PassOption(
          "inlining-threshold",
          "4294967295",
          "The largest callee to inline, in percent of its caller's ops.");

  private InlineOptions() {}

  /** Defines {@code --inline}; {@code parser} reads a list of passes with commas between them. */
  public static PassDefinition definition(Function<String, Pass> parser) {
    return new PassDefinition(
            "inline",
            "Replaces calls with the bodies of their callees.",
            List.of(DEFAULT_PIPELINE, OP_PIPELINES, MAX_ITERATIONS, THRESHOLD),
            given ->
                new Inline(
                    policy(given.number(THRESHOLD)),
                    optimizer(given, parser),
                    given.number(MAX_ITERATIONS)))
        .titled("Inliner");
  }

  private static InlinePolicy policy(long percent) {
    return site ->
        !site.isOptIn()
            && percent != 0
            && (percent < 0 || site.calleeSize() * 100L / site.callerSize() <= percent);
  }

  private static Pass optimizer(PassOptions given, Function<String, Pass> parser) {
    Pass general = parser.apply(given.text(DEFAULT_PIPELINE));
    Map<String, Pass> special = new HashMap<>();
    for (String anchored : given.list(OP_PIPELINES)) {
      int open = anchored.indexOf('(');
      if (open < 0 || !anchored.endsWith(")")) {
        throw given.invalid(OP_PIPELINES, "pipelines such as 'func.func(cse)'");
      }
      special.put(
          anchored.substring(0, open),
          parser.apply(anchored.substring(open + 1, anchored.length() - 1)));
    }
    return function -> special.getOrDefault(function.name(), general).run(function);
  }
}
