package dev.heddle.passes.arith;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heddle.ir.attr.FloatAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the passes make of an op gives the value that folding the op gives. */
class ExpansionTest {
  private static final int SAMPLES = 150;

  private final Random random = new Random(1);

  /** Sparse bits and runs of ones make extremes and ties likely. */
  private TypedAttr sample(Type type) {
    int width = type instanceof FloatType number ? number.width() : IntegerAttr.widthOf(type);
    BigInteger bits = new BigInteger(width, random);
    if (random.nextBoolean()) {
      int top = random.nextInt(width);
      bits =
          BigInteger.ZERO
              .setBit(top)
              .setBit(Math.max(0, top - random.nextInt(13)))
              .add(BigInteger.valueOf(random.nextInt(-1, 2)));
      bits = random.nextBoolean() ? bits : bits.negate();
    }
    if (!(type instanceof FloatType number)) {
      return IntegerAttr.of(type, bits);
    }
    return random.nextBoolean()
        ? FloatAttr.ofBits(number, bits)
        : FloatAttr.of(number, random.nextGaussian(0, 4));
  }

  private void check(String in, String out, String ops, Pass pass) {
    StraightLine original = StraightLine.of(in, out, ops);
    StraightLine rewritten = StraightLine.of(in, out, ops, pass);
    for (int i = 0; i < SAMPLES; i++) {
      TypedAttr a = sample(original.operandType());
      TypedAttr b = sample(original.operandType());
      Attribute expected = original.evaluate(a, b);
      if (expected != null
          && !(expected instanceof FloatAttr number && Double.isNaN(number.value()))) {
        assertThat(rewritten.evaluate(a, b)).as("%s of %s and %s", ops, a, b).isSameAs(expected);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"i2", "i8", "i17", "i32", "i33", "i64", "index", "i127", "i128"})
  void integerOps(String type) {
    for (String division : List.of("ceildivsi", "ceildivui", "floordivsi")) {
      check(type, type, "%r = arith." + division + " %a, %b : IN", new ExpandArith());
      check(
          type,
          type,
          "%k = arith.constant 2 : IN %r = arith." + division + " %a, %k : IN",
          new ExpandArith());
    }
    check(type, type, "%l, %r = arith.mulsi_extended %a, %b : IN", new ExpandArith());
    check(type, type, "%l, %r = arith.mului_extended %a, %b : IN", new ExpandArith());
    check(type, "i1", "%s, %r = arith.addui_extended %a, %b : IN, i1", new ExpandArith());
  }

  @ParameterizedTest
  @ValueSource(strings = {"f4E2M1FN", "f8E4M3FN", "f8E5M2FNUZ", "f8E8M0FNU", "f16", "bf16", "tf32"})
  void smallFloats(String type) {
    Pass pass = new EmulateSmallFloats();
    for (String op : List.of("addf", "mulf", "divf", "remf", "maxnumf")) {
      check(type, type, "%r = arith." + op + " %a, %b : IN", pass);
    }
    for (String test : List.of("isfinite", "isinf", "isnan", "isnormal")) {
      check(type, "i1", "%r = math." + test + " %a : IN", pass);
    }
    for (String integer : List.of("i32", "i64", "i128")) {
      check(integer, type, "%r = arith.sitofp %a : IN to OUT", pass);
      check(integer, type, "%r = arith.uitofp %a : IN to OUT", pass);
    }
  }

  @Test
  void aTinyAddendBreaksATie() {
    StraightLine fma =
        StraightLine.of("bf16", "bf16", "%r = math.fma %a, %b, %c : IN", new EmulateSmallFloats());
    // 17 * 17 = 289 lies halfway between two values of bf16.
    assertThat(fma.evaluate(bf16(17), bf16(17), bf16(0))).isSameAs(bf16(288));
    assertThat(fma.evaluate(bf16(17), bf16(17), bf16(1e-30))).isSameAs(bf16(290));
    assertThat(fma.evaluate(bf16(17), bf16(-17), bf16(1e-30))).isSameAs(bf16(-288));
  }

  private static FloatAttr bf16(double value) {
    return FloatAttr.of(FloatType.BF16, value);
  }

  @ParameterizedTest
  @ValueSource(strings = {"f32", "f64"})
  void mathFunctions(String type) {
    for (String function :
        List.of("exp", "exp2", "expm1", "tanh", "log", "log2", "log10", "log1p", "erf", "erfc")) {
      check(type, type, "%r = math." + function + " %a : IN", new ExpandMath());
    }
    check(type, type, "%r = math.powf %a, %b : IN", new ExpandMath());
  }
}
