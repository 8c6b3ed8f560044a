package dev.heddle.cli;

import dev.heddle.dialects.Dialects;
import dev.heddle.ir.Verifier;
import dev.heddle.ir.builtin.ModuleOp;
import dev.heddle.ir.builtin.ModuleReader;
import dev.heddle.ir.diag.DiagnosticException;
import dev.heddle.ir.diag.DiagnosticRenderer;
import dev.heddle.ir.diag.Source;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.pass.PassOptions;
import dev.heddle.ir.text.PrintOptions;
import dev.heddle.ir.text.Printer;
import dev.heddle.passes.Passes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** {@code heddle opt}: reads IR, runs passes on it and prints it. */
final class OptCommand {
  private OptCommand() {}

  static int run(String[] args, Console console) throws IOException {
    List<String> flags = List.of(args);
    String file = flags.stream().filter(flag -> !flag.startsWith("-")).findFirst().orElse("-");
    Source source = console.read(file);
    ModuleReader reader =
        new ModuleReader(Dialects.ALL, flags.contains("--allow-unregistered-dialect"));
    PrintOptions options =
        new PrintOptions(
            flags.contains("--mlir-print-op-generic"),
            flags.contains("--mlir-print-debuginfo"),
            true);
    String text = new String(source.bytes(), 0, source.length(), StandardCharsets.ISO_8859_1);
    int status = 0;
    for (int start = 0; start >= 0; ) {
      int end = flags.contains("--split-input-file") ? text.indexOf("// -----", start) : -1;
      try {
        ModuleOp module = reader.read(source, start, end < 0 ? text.length() : end);
        for (String flag : flags) {
          for (PassDefinition pass : Passes.all()) {
            if (flag.equals("--" + pass.name())) {
              pass.factory().apply(PassOptions.DEFAULTS).run(module);
              Verifier.verify(module);
            }
          }
        }
        Printer.print(module, options, console.out());
        console.out().write('\n');
      } catch (DiagnosticException e) {
        console.err().print(new DiagnosticRenderer(source).render(e.diagnostics()));
        status = 1;
      }
      if (end >= 0) {
        console.out().write("// -----\n".getBytes(StandardCharsets.UTF_8));
      }
      start = end < 0 ? -1 : end + "// -----".length();
    }
    return status;
  }
}
