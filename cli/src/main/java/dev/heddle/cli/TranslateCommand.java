package dev.heddle.cli;

import dev.heddle.dialects.Dialects;
import dev.heddle.ir.builtin.ModuleReader;
import dev.heddle.ir.text.FileMetadata;
import dev.heddle.ir.thread.Threads;
import dev.heddle.llvm.export.Exporter;
import java.io.IOException;
import java.util.List;

/** {@code heddle translate}: writes the llvm dialect as LLVM IR. */
final class TranslateCommand implements Command {
  private static final Flag EXPORT =
      Flag.toggle("mlir-to-llvmir", "Write the llvm dialect as LLVM IR text.");

  @Override
  public String name() {
    return "translate";
  }

  @Override
  public String summary() {
    return "Translate MLIR to LLVM IR.";
  }

  @Override
  public List<Flag> flags() {
    return List.of(
        EXPORT, Chunks.OUTPUT, OptCommand.UNREGISTERED, Chunks.SPLIT, Chunks.VERIFY_DIAGNOSTICS);
  }

  @Override
  public Exit run(Arguments arguments, Console console) throws IOException {
    if (!arguments.isOn(EXPORT)) {
      throw new UsageException("translate needs a direction: " + EXPORT.spelling());
    }
    ModuleReader reader =
        new ModuleReader(
            Dialects.ALL, arguments.isOn(OptCommand.UNREGISTERED), Threads.available());
    return new Chunks(arguments, console, ";")
        .run((chunk, out) -> Exporter.export(reader.read(chunk, new FileMetadata()), out));
  }
}
