package dev.heddle.ir.builtin;

import dev.heddle.ir.Block;
import dev.heddle.ir.DialectRegistry;
import dev.heddle.ir.Verifier;
import dev.heddle.ir.attr.FileLocation;
import dev.heddle.ir.diag.Source;
import dev.heddle.ir.text.Parser;

/** Reads text as a verified module. Operations that stand outside any module are given one. */
public record ModuleReader(DialectRegistry dialects, boolean allowUnregistered) {
  /**
   * Reads a whole file.
   *
   * @throws DiagnosticException if it is malformed or invalid
   */
  public ModuleOp read(Source source) {
    return read(source, 0, source.length());
  }

  /** Reads the part of a file between two offsets. */
  public ModuleOp read(Source source, int start, int end) {
    ModuleOp module = ModuleOp.create(new FileLocation(source.name(), 0, 0));
    Block top = module.body().entry();
    Parser.parseFile(source, start, end, dialects, allowUnregistered, top);
    if (top.first() instanceof ModuleOp only && only == top.last()) {
      only.detach();
      module = only;
    }
    Verifier.verify(module);
    return module;
  }
}
