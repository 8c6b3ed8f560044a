package dev.heddle.runtime.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heddle.runtime.io.Output;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fills the heap of a JVM of its own with tasks. */
class ExhaustionTest {
  /** Spawns two of its kind and waits for one, without end. */
  static final class Doubling extends Task {
    @Override
    protected @Nullable Token resume(Worker worker) {
      new Doubling().spawn(worker);
      var child = new Doubling();
      child.spawn(worker);
      return child;
    }

    @Override
    protected String site() {
      return "doubling.mlir:2:3";
    }

    public static void main(String[] args) {
      var output = new Output(System.out);
      System.out.print(Run.execute(new Doubling(), Integer.parseInt(args[0]), output).fault());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "8"})
  void fullHeapIsAFault(String threads) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath =
        System.getProperty("jdk.module.path", "")
            + File.pathSeparator
            + System.getProperty("java.class.path");
    Process process =
        new ProcessBuilder(java, "-Xmx16m", "-cp", classPath, Doubling.class.getName(), threads)
            .redirectErrorStream(true)
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
      assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
          .endsWith("doubling.mlir:2:3: out of memory: the heap is full");
    } finally {
      process.destroyForcibly();
    }
  }
}
