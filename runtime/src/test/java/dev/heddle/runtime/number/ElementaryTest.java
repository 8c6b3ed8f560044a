package dev.heddle.runtime.number;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ElementaryTest {
  private static final double[] SPECIAL = {
    0, 0.5, 1, 2, 3, 27, 1024, 1074, Double.MIN_VALUE, Double.MAX_VALUE, 1 / 0.0, Double.NaN
  };

  @SuppressWarnings("restricted")
  private static MethodHandle libm(String name, FunctionDescriptor descriptor) {
    Linker linker = Linker.nativeLinker();
    return linker.downcallHandle(linker.defaultLookup().findOrThrow(name), descriptor);
  }

  private static double ulps(double actual, double expected) {
    if (Double.compare(actual, expected) == 0) {
      return 0;
    }
    boolean comparable = Double.isFinite(actual - expected) && actual != expected;
    return comparable ? Math.abs(actual - expected) / Math.ulp(expected) : Double.MAX_VALUE;
  }

  /** Each bound allows for libm's own error too. */
  @ParameterizedTest
  @CsvSource({"asinh,2", "acosh,2", "atanh,2", "exp2,1", "log2,2", "erf,1", "erfc,5"})
  void agreesWithLibm(String name, double bound) throws Throwable {
    MethodHandle theirs = libm(name, FunctionDescriptor.of(JAVA_DOUBLE, JAVA_DOUBLE));
    MethodHandle ours =
        MethodHandles.lookup()
            .findStatic(Elementary.class, name, MethodType.methodType(double.class, double.class));
    var random = new Random(1);
    double worst = 0;
    for (int i = 0; i < 200_000; i++) {
      double x =
          switch (i % 4) {
            case 0 -> Math.copySign(SPECIAL[random.nextInt(SPECIAL.length)], random.nextInt());
            case 1 -> Double.longBitsToDouble(random.nextLong());
            case 2 -> random.nextDouble(-2, 2);
            default -> random.nextDouble(-30, 30);
          };
      worst = Math.max(worst, ulps((double) ours.invokeExact(x), (double) theirs.invokeExact(x)));
    }
    assertThat(worst).isLessThanOrEqualTo(bound);
  }

  @Test
  void powHasTheSpecialCasesOfC() throws Throwable {
    MethodHandle pow = libm("pow", FunctionDescriptor.of(JAVA_DOUBLE, JAVA_DOUBLE, JAVA_DOUBLE));
    for (double base : SPECIAL) {
      for (double exponent : SPECIAL) {
        for (int signs = 0; signs < 4; signs++) {
          double x = (signs & 1) == 0 ? base : -base;
          double y = (signs & 2) == 0 ? exponent : -exponent;
          assertThat(ulps(Elementary.pow(x, y), (double) pow.invokeExact(x, y)))
              .isLessThanOrEqualTo(1);
        }
      }
    }
  }

  @Test
  void powersOfTwoAreExact() {
    for (int exponent = -1074; exponent <= 1023; exponent++) {
      double power = Math.scalb(1.0, exponent);
      assertThat(Elementary.exp2((double) exponent)).isEqualTo(power);
      assertThat(Elementary.log2(power)).isEqualTo(exponent);
    }
  }
}
