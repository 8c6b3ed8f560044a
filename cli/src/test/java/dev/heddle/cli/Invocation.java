package dev.heddle.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** What one command line did. {@link #of} runs one of Heddle inside the JVM of the test. */
record Invocation(int status, String out, String err) {
  static Invocation of(String input, String... args) {
    var in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int status =
        Main.run(args, new Console(in, out, new PrintStream(err, true, StandardCharsets.UTF_8)));
    return new Invocation(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  /** Standard output, followed by the exit code and standard error unless the run was clean. */
  String transcript() {
    return status == 0 && err.isEmpty() ? out : out + "--- exit " + status + "\n" + err;
  }
}
