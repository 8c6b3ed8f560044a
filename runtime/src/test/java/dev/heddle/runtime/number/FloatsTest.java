package dev.heddle.runtime.number;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FloatsTest {
  @Test
  void doublesNextToEveryF16TieRoundOnce() {
    for (int bits = 0; bits < 0x7bff; bits++) {
      double tie = ((double) Floats.f16ToFloat(bits) + Floats.f16ToFloat(bits + 1)) / 2;
      assertThat(Floats.toF16(Math.nextDown(tie))).isEqualTo(bits);
      assertThat(Floats.toF16(tie)).isEqualTo(bits + (bits & 1));
      assertThat(Floats.toF16(-Math.nextUp(tie))).isEqualTo(0x8001 + bits);
    }
  }

  @Test
  void doublesNextToEveryBf16TieRoundOnce() {
    for (int bits = 0; bits < 0x7f7f; bits++) {
      double tie = ((double) Floats.bf16ToFloat(bits) + Floats.bf16ToFloat(bits + 1)) / 2;
      assertThat(Floats.toBf16(Math.nextDown(tie))).isEqualTo(bits);
      assertThat(Floats.toBf16(tie)).isEqualTo(bits + (bits & 1));
      assertThat(Floats.toBf16(-Math.nextUp(tie))).isEqualTo(0x8001 + bits);
    }
  }

  @Test
  void narrowingKeepsNanAndOverflowsToInfinity() {
    assertThat(Floats.bf16ToFloat(Floats.toBf16(Float.intBitsToFloat(0x7f800001)))).isNaN();
    assertThat(Floats.toBf16(1e300)).isEqualTo(0x7f80);
    assertThat(Floats.toF16(-1e300)).isEqualTo(0xfc00);
  }

  @Test
  void roundTakesHalvesAwayFromZero() {
    assertThat(Floats.round(0.5)).isEqualTo(1);
    assertThat(Floats.round(-2.5f)).isEqualTo(-3);
    assertThat(Floats.round(Math.nextDown(0.5))).isZero();
    assertThat(Floats.round(0x1p52 + 1)).isEqualTo(0x1p52 + 1);
    assertThat(1 / Floats.round(-0.25)).isNegative();
  }

  @Test
  void powiTakesTheLeastExponent() {
    assertThat(Floats.powi(2f, -3)).isEqualTo(0.125f);
    assertThat(Floats.powi(2.0, Long.MIN_VALUE)).isZero();
  }
}
