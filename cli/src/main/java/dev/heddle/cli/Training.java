package dev.heddle.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Does what typical runs do, while the launcher records the JDK's AOT cache. The cache then holds
 * their classes, ready linked, and the profiles that let the JIT compile the hot methods at once.
 */
public final class Training {
  private static final List<String> PROGRAMS = List.of("loops", "tasks", "vectors", "kernels");
  private static final List<String> RUNNABLE = List.of("loops", "tasks", "vectors");

  /** Enough copies of the programs for the parser, the passes and the printer to become hot. */
  private static final int COPIES = 150;

  private static final String CLEAN_UP =
      "--pass-pipeline=builtin.module(builtin.module(func.func(canonicalize,cse)))";

  /** The command lines that have failed. */
  private final List<String> failures = new ArrayList<>();

  private Training() {}

  /** A failure here would cost the whole cache, so it is only logged. */
  public static void main(String[] args) throws IOException {
    exercise(COPIES).forEach(System.err::println);
    Main.main(new String[] {"--version"});
  }

  /** Runs all commands, and returns the reports of those that did not end as they should. */
  static List<String> exercise(int copies) throws IOException {
    Training training = new Training();
    StringBuilder modules = new StringBuilder();
    for (String name : PROGRAMS) {
      String program = read(name);
      training.opt(program);
      modules.append("module {\n").append(program).append("}\n");
    }
    for (String name : RUNNABLE) {
      training.expect(Exit.SUCCESS, read(name), "run");
    }
    training.optOnFiles(modules.toString().repeat(copies));
    training.expect(Exit.BAD_INPUT, "func.func @f() -> i32 {\n  return\n}", "opt");
    return training.failures;
  }

  private void opt(String program) {
    expect(Exit.SUCCESS, program, "opt", "--split-input-file", "--verify-diagnostics");
    expect(Exit.SUCCESS, program, "opt", "--mlir-print-op-generic", "--mlir-print-debuginfo");
    expect(
        Exit.SUCCESS,
        program,
        "opt",
        "--keep-names",
        "--inline",
        "--sccp",
        "--symbol-dce",
        "--loop-invariant-code-motion",
        "--convert-scf-to-cf",
        "--canonicalize",
        "--cse");
  }

  private void optOnFiles(String program) throws IOException {
    Path file = Files.writeString(Files.createTempFile("heddle", ".mlir"), program);
    try {
      expect(Exit.SUCCESS, "", "opt", file.toString(), "-o", file.toString());
      expect(Exit.SUCCESS, "", "opt", file.toString(), CLEAN_UP);
    } finally {
      Files.delete(file);
    }
  }

  private void expect(Exit exit, String input, String... args) {
    InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    PrintStream err = new PrintStream(errors, true, StandardCharsets.UTF_8);
    if (Main.run(args, new Console(in, OutputStream.nullOutputStream(), err)) != exit.code) {
      failures.add(
          "heddle " + String.join(" ", args) + "\n" + errors.toString(StandardCharsets.UTF_8));
    }
  }

  private static String read(String name) throws IOException {
    try (InputStream in = Training.class.getResourceAsStream("training/" + name + ".mlir")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
