package dev.heddle.runtime.io;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class TextTest {
  private static double[] samples() {
    var random = new Random(1);
    DoubleStream.Builder samples = DoubleStream.builder();
    DoubleStream.of(0, -0.0, 1 / 0.0, -1 / 0.0, Double.MAX_VALUE).forEach(samples);
    for (int exponent = -323; exponent <= 302; exponent++) {
      for (String digits : new String[] {"1e", "9.999995e", "1.234565e"}) {
        double value = Double.parseDouble(digits + exponent);
        samples.add(Math.nextDown(value)).add(value).add(Math.nextUp(value));
      }
    }
    for (int i = 0; i < 10_000; i++) {
      samples.add(Double.longBitsToDouble(random.nextLong()));
      samples.add(Math.scalb((double) random.nextInt(1 << random.nextInt(1, 24)), -(i % 20)));
    }
    return samples.build().toArray();
  }

  @Test
  @SuppressWarnings("restricted")
  void floatsPrintAsInC() throws Throwable {
    Linker linker = Linker.nativeLinker();
    MethodHandle snprintf =
        linker.downcallHandle(
            linker.defaultLookup().findOrThrow("snprintf"),
            FunctionDescriptor.ofVoid(ADDRESS, JAVA_LONG, ADDRESS, JAVA_DOUBLE),
            Linker.Option.firstVariadicArg(3));
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment printed = arena.allocate(32);
      MemorySegment format = arena.allocateFrom("%g");
      for (double value : samples()) {
        snprintf.invokeExact(printed, printed.byteSize(), format, value);
        // C writes the decimal separator of the process's locale.
        assertThat(new Text().appendFloat(value))
            .hasToString(printed.getString(0).replace(',', '.'));
      }
    }
  }
}
