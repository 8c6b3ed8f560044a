package dev.heddle.ir.type;

/** An integer of a fixed width, such as {@code i32}, {@code si8} or {@code ui64}. */
public final class IntegerType extends Type {
  /** Whether the type, or each op, decides how the top bit is read. */
  public enum Signedness {
    SIGNLESS("i"),
    SIGNED("si"),
    UNSIGNED("ui");

    private final String prefix;

    Signedness(String prefix) {
      this.prefix = prefix;
    }
  }

  public static final int MAX_WIDTH = (1 << 24) - 1;
  public static final IntegerType I1 = of(1);
  public static final IntegerType I8 = of(8);
  public static final IntegerType I16 = of(16);
  public static final IntegerType I32 = of(32);
  public static final IntegerType I64 = of(64);

  private final int width;
  private final Signedness signedness;

  private IntegerType(int width, Signedness signedness) {
    super(width, signedness);
    this.width = width;
    this.signedness = signedness;
  }

  public static IntegerType of(int width) {
    return of(width, Signedness.SIGNLESS);
  }

  public static IntegerType of(int width, Signedness signedness) {
    if (width < 0 || width > MAX_WIDTH) {
      throw new IllegalArgumentException("integer width is limited to " + MAX_WIDTH + " bits");
    }
    return unique(new IntegerType(width, signedness));
  }

  public int width() {
    return width;
  }

  public Signedness signedness() {
    return signedness;
  }

  public boolean isSignless() {
    return signedness == Signedness.SIGNLESS;
  }

  public boolean isSigned() {
    return signedness == Signedness.SIGNED;
  }

  public boolean isUnsigned() {
    return signedness == Signedness.UNSIGNED;
  }

  @Override
  public void print(TextSink out) {
    out.text(signedness.prefix).number(width);
  }
}
