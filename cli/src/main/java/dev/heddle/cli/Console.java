package dev.heddle.cli;

import dev.heddle.ir.diag.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The standard streams of one invocation. */
record Console(InputStream in, OutputStream out, PrintStream err) {
  /** Reads a file, or standard input if its name is {@code -}. */
  Source read(String file) throws IOException {
    return file.equals("-")
        ? Source.of("<stdin>", in.readAllBytes())
        : Source.of(file, Files.readAllBytes(Path.of(file)));
  }
}
