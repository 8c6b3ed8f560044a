package dev.heddle.ir.type;

import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An affine map as an attribute, which is also a memref layout. */
public final class AffineMapAttr extends UniquedAttr implements MemRefLayout {
  private final AffineMap map;

  private AffineMapAttr(AffineMap map) {
    super(map);
    this.map = map;
  }

  public static AffineMapAttr of(AffineMap map) {
    return unique(new AffineMapAttr(map));
  }

  public AffineMap value() {
    return map;
  }

  @Override
  public AffineMap map() {
    return map;
  }

  @Override
  public int rank() {
    return map.dimCount();
  }

  @Override
  public @Nullable StridedLayout strided(long[] shape) {
    if (map.isIdentity()) {
      return StridedLayout.rowMajor(shape);
    }
    // One coefficient for each dimension, and then the offset.
    AffineExpr[] sums = new AffineExpr[rank() + 1];
    Arrays.fill(sums, AffineExpr.constant(0));
    if (map.resultCount() != 1 || !collect(map.result(0), AffineExpr.constant(1), sums)) {
      return null;
    }
    long[] strides = new long[rank()];
    for (int i = 0; i < strides.length; i++) {
      strides[i] = extent(sums[i]);
    }
    return StridedLayout.of(extent(sums[rank()]), strides);
  }

  /** Adds {@code expr * factor} to the coefficients, unless it is not linear in the dimensions. */
  private static boolean collect(AffineExpr expr, AffineExpr factor, AffineExpr[] sums) {
    if (expr instanceof AffineExpr.Dim dim) {
      sums[dim.position()] = sums[dim.position()].plus(factor);
      return true;
    }
    if (expr.isSymbolicOrConstant()) {
      sums[sums.length - 1] = sums[sums.length - 1].plus(expr.times(factor));
      return true;
    }
    AffineExpr.Binary binary = (AffineExpr.Binary) expr;
    if (binary.kind() == AffineExpr.Kind.ADD) {
      return collect(binary.lhs(), factor, sums) && collect(binary.rhs(), factor, sums);
    }
    return binary.kind() == AffineExpr.Kind.MUL
        && binary.rhs().isSymbolicOrConstant()
        && collect(binary.lhs(), factor.times(binary.rhs()), sums);
  }

  private static long extent(AffineExpr expr) {
    return expr instanceof AffineExpr.Constant constant ? constant.value() : ShapedType.DYNAMIC;
  }

  @Override
  public void print(TextSink out) {
    out.text("affine_map<").text(map.toString()).text('>');
  }
}
