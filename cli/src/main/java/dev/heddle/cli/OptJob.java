package dev.heddle.cli;

import dev.heddle.dialects.Dialects;
import dev.heddle.ir.Verifier;
import dev.heddle.ir.builtin.ModuleOp;
import dev.heddle.ir.builtin.ModuleReader;
import dev.heddle.ir.diag.Chunk;
import dev.heddle.ir.diag.Diagnostic;
import dev.heddle.ir.diag.DiagnosticException;
import dev.heddle.ir.diag.ExpectedDiagnostics;
import dev.heddle.ir.diag.Source;
import dev.heddle.ir.pass.IrDumps;
import dev.heddle.ir.pass.PassManager;
import dev.heddle.ir.pass.PassObserver;
import dev.heddle.ir.pass.Pipeline;
import dev.heddle.ir.pass.Timing;
import dev.heddle.ir.text.FileMetadata;
import dev.heddle.ir.text.PrintOptions;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.thread.Threads;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One run of {@code heddle opt}: reads each chunk of the input, transforms it and prints it. */
final class OptJob {
  private static final String MARKER = "// -----";

  /** What {@code --verify-diagnostics} asks for. */
  private enum Check {
    NONE,
    ALL,
    ONLY_EXPECTED
  }

  private final Console console;
  private final Optional<String> marker;
  private final Check check;
  private final ModuleReader reader;
  private final Pipeline pipeline;
  private final PassManager manager;
  private final PrintOptions printing;
  private final boolean reportsTiming;
  private final Timing timing = new Timing();

  OptJob(Arguments arguments, Pipeline pipeline, Console console) {
    this.console = console;
    this.pipeline = pipeline;
    marker = arguments.value(OptCommand.SPLIT);
    check = check(arguments);
    reportsTiming = arguments.isOn(OptCommand.TIMING);
    printing =
        new PrintOptions(
            arguments.isOn(OptCommand.GENERIC),
            arguments.isOn(OptCommand.LOCATIONS),
            !arguments.isOn(OptCommand.LOCAL_SCOPE),
            arguments.isOn(OptCommand.KEEP_NAMES),
            arguments.number(OptCommand.ELIDE, 0, Long.MAX_VALUE, Long.MAX_VALUE));
    boolean before = arguments.isOn(OptCommand.DUMP_BEFORE);
    boolean after = arguments.isOn(OptCommand.DUMP_AFTER);
    List<PassObserver> observers = new ArrayList<>(reportsTiming ? List.of(timing) : List.of());
    if (before || after) {
      observers.add(new IrDumps(before, after, printing, console.err()));
    }
    boolean alone = before || after || arguments.isOn(OptCommand.ONE_THREAD);
    Threads threads = alone ? Threads.ONE : Threads.available();
    reader = new ModuleReader(Dialects.ALL, arguments.isOn(OptCommand.UNREGISTERED), threads);
    manager = new PassManager(arguments.isOn(OptCommand.VERIFY_EACH, true), threads, observers);
  }

  private static Check check(Arguments arguments) {
    return switch (arguments.value(OptCommand.VERIFY_DIAGNOSTICS).orElse("none")) {
      case "none" -> Check.NONE;
      case "", "all" -> Check.ALL;
      case "only-expected" -> Check.ONLY_EXPECTED;
      default -> throw arguments.invalid(OptCommand.VERIFY_DIAGNOSTICS, "all or only-expected");
    };
  }

  Exit run(Source source, OutputStream out) throws IOException {
    List<Chunk> chunks =
        marker.isEmpty()
            ? List.of(Chunk.whole(source))
            : Chunk.split(source, marker.get().isEmpty() ? MARKER : marker.get());
    boolean succeeded = true;
    for (int i = 0; i < chunks.size(); i++) {
      if (i > 0) {
        out.write((MARKER + "\n").getBytes(StandardCharsets.UTF_8));
      }
      succeeded &= runAndReport(chunks.get(i), out);
    }
    if (reportsTiming) {
      console.err().print(timing.report());
    }
    return succeeded ? Exit.SUCCESS : Exit.BAD_INPUT;
  }

  /** No failure of one chunk keeps the others from being tried. */
  private boolean runAndReport(Chunk chunk, OutputStream out) throws IOException {
    List<Diagnostic> errors = List.of();
    try {
      transform(chunk, out);
    } catch (DiagnosticException e) {
      errors = e.diagnostics();
    } catch (RuntimeException e) {
      console.crash(e);
      return false;
    }
    if (check != Check.NONE) {
      errors = new ExpectedDiagnostics(chunk).compare(errors, check == Check.ALL);
    }
    if (!errors.isEmpty()) {
      console.report(errors);
    }
    return errors.isEmpty();
  }

  private void transform(Chunk chunk, OutputStream out) throws IOException {
    long start = System.nanoTime();
    FileMetadata metadata = new FileMetadata();
    ModuleOp module = reader.read(chunk, metadata);
    timing.add("Parser", System.nanoTime() - start);
    if (manager.run(pipeline, module) && !manager.verifiesEach()) {
      Verifier.verify(module, manager.threads());
    }
    start = System.nanoTime();
    Printer.print(module, printing, metadata, manager.threads(), out);
    out.write('\n');
    timing.add("Output", System.nanoTime() - start);
  }
}
