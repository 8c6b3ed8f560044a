package dev.heddle.ir.type;

/** The integer type of sizes and subscripts. */
public final class IndexType extends Type {
  public static final IndexType INDEX = new IndexType();

  /** The number of bits in an index constant. */
  public static final int WIDTH = 64;

  private IndexType() {}

  @Override
  public void print(TextSink out) {
    out.text("index");
  }
}
