package dev.heddle.cli;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;

/**
 * A scalar type of MLIR, with the text of random values and of the code that prints them exactly.
 */
record Scalar(String name, int width, boolean isFloat) {
  static final Scalar INDEX = new Scalar("index", 64, false);

  static final List<Scalar> FLOATS =
      List.of(
          real("f64", 64),
          real("f32", 32),
          real("f16", 16),
          real("bf16", 16),
          real("f8E5M2", 8),
          real("f8E4M3FN", 8),
          real("f8E4M3", 8),
          real("f8E3M4", 8),
          real("f8E5M2FNUZ", 8),
          real("f8E4M3FNUZ", 8),
          real("f8E4M3B11FNUZ", 8),
          real("f8E8M0FNU", 8),
          real("f6E2M3FN", 6),
          real("f6E3M2FN", 6),
          real("f4E2M1FN", 4));

  static Scalar integer(int width) {
    return new Scalar("i" + width, width, false);
  }

  private static Scalar real(String name, int width) {
    return new Scalar(name, width, true);
  }

  /** Returns unsigned bits, which are often near zero or a power of two, from either side. */
  BigInteger randomBits(Random random) {
    BigInteger near = BigInteger.valueOf(random.nextInt(-2, 3));
    BigInteger bits =
        switch (random.nextInt(5)) {
          case 0 -> near;
          case 1 -> near.add(BigInteger.ONE.shiftLeft(width - 1));
          case 2 -> near.add(BigInteger.ONE.shiftLeft(random.nextInt(width)));
          case 3 ->
              isFloat
                  ? withExtremeExponent(random)
                  : new BigInteger(random.nextInt(width) + 1, random);
          default -> new BigInteger(width, random);
        };
    return bits.mod(BigInteger.ONE.shiftLeft(width));
  }

  /** A run of ones below the sign gives an infinity, a NaN or, one place lower, a number near 1. */
  private BigInteger withExtremeExponent(Random random) {
    int top = width - 1 - random.nextInt(2);
    int bottom = Math.max(0, top - random.nextInt(1, 13));
    return BigInteger.ONE
        .shiftLeft(top)
        .subtract(BigInteger.ONE.shiftLeft(bottom))
        .add(BigInteger.valueOf(random.nextInt(2)).shiftLeft(width - 1));
  }

  BigInteger signed(BigInteger bits) {
    return bits.testBit(width - 1) ? bits.subtract(BigInteger.ONE.shiftLeft(width)) : bits;
  }

  String constant(BigInteger bits) {
    return "arith.constant " + (isFloat ? "0x" + bits.toString(16) : signed(bits)) + " : " + name;
  }

  /** Prints the value's bits. The payload of a NaN is not defined, so each NaN prints as -1. */
  String print(String value) {
    if (!isFloat) {
      return "vector.print " + value + " : " + name + "\n";
    }
    return """
    $v_bits = arith.bitcast $v : $t to $i
    $v_nan = arith.cmpf uno, $v, $v : $t
    $v_ones = arith.constant -1 : $i
    $v_shown = arith.select $v_nan, $v_ones, $v_bits : $i
    vector.print $v_shown : $i
    """
        .replace("$v", value)
        .replace("$t", name)
        .replace("$i", "i" + width);
  }

  @Override
  public String toString() {
    return name;
  }
}
