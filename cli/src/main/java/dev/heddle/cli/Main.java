package dev.heddle.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The entry point: picks the command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    PrintStream err =
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
    System.exit(run(args, new Console(System.in, new FileOutputStream(FileDescriptor.out), err)));
  }

  /** Runs one command line, and returns its exit code. */
  static int run(String[] args, Console console) {
    try {
      if (args.length > 0 && args[0].equals("opt")) {
        return OptCommand.run(Arrays.copyOfRange(args, 1, args.length), console);
      }
      console.out().write("usage: heddle opt [FILE]\n".getBytes(StandardCharsets.UTF_8));
      return 0;
    } catch (IOException e) {
      console.err().println("heddle: error: " + e.getMessage());
      return 1;
    }
  }
}
