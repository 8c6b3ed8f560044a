package dev.heddle.ir.affine;

import dev.heddle.ir.unique.Uniqued;
import java.util.ArrayList;
import java.util.List;

/** A function from dimensions and symbols to a list of affine expressions. */
public final class AffineMap extends Uniqued {
  private final int dimCount;
  private final int symbolCount;
  private final List<AffineExpr> results;

  private AffineMap(int dimCount, int symbolCount, List<AffineExpr> results) {
    super(dimCount, symbolCount, results);
    this.dimCount = dimCount;
    this.symbolCount = symbolCount;
    this.results = results;
  }

  public static AffineMap of(int dimCount, int symbolCount, List<? extends AffineExpr> results) {
    checkSpace(dimCount, symbolCount, results);
    return unique(new AffineMap(dimCount, symbolCount, List.copyOf(results)));
  }

  public static AffineMap of(int dimCount, int symbolCount, AffineExpr... results) {
    return of(dimCount, symbolCount, List.of(results));
  }

  /** The map {@code () -> (value)}. */
  public static AffineMap constant(long value) {
    return of(0, 0, AffineExpr.constant(value));
  }

  public static AffineMap identity(int dimCount) {
    return minorIdentity(dimCount, dimCount);
  }

  /** The map that keeps the last {@code resultCount} dimensions. */
  public static AffineMap minorIdentity(int dimCount, int resultCount) {
    List<AffineExpr> results = new ArrayList<>(resultCount);
    for (int i = dimCount - resultCount; i < dimCount; i++) {
      results.add(AffineExpr.dim(i));
    }
    return of(dimCount, 0, results);
  }

  static void checkSpace(int dimCount, int symbolCount, List<? extends AffineExpr> exprs) {
    if (dimCount < 0 || symbolCount < 0) {
      throw new IllegalArgumentException("negative number of dimensions or symbols");
    }
    for (AffineExpr expr : exprs) {
      if (expr.dimBound() > dimCount || expr.symbolBound() > symbolCount) {
        throw new IllegalArgumentException("'" + expr + "' uses an undeclared dimension or symbol");
      }
    }
  }

  public int dimCount() {
    return dimCount;
  }

  public int symbolCount() {
    return symbolCount;
  }

  public int inputCount() {
    return dimCount + symbolCount;
  }

  public List<AffineExpr> results() {
    return results;
  }

  public int resultCount() {
    return results.size();
  }

  public AffineExpr result(int index) {
    return results.get(index);
  }

  /** Whether the results are the dimensions in order; unused symbols do not matter. */
  public boolean isIdentity() {
    return results.size() == dimCount && endsInTrailingDims();
  }

  public boolean isMinorIdentity() {
    return symbolCount == 0 && endsInTrailingDims();
  }

  private boolean endsInTrailingDims() {
    int position = dimCount - results.size();
    for (AffineExpr result : results) {
      if (!(result instanceof AffineExpr.Dim dim) || dim.position() != position++) {
        return false;
      }
    }
    return true;
  }

  public boolean isPermutation() {
    return results.size() == dimCount && isProjectedPermutation();
  }

  /** Whether there are no symbols, and the results are distinct dimensions. */
  public boolean isProjectedPermutation() {
    boolean[] seen = new boolean[dimCount];
    for (AffineExpr result : results) {
      if (!(result instanceof AffineExpr.Dim dim) || seen[dim.position()]) {
        return false;
      }
      seen[dim.position()] = true;
    }
    return symbolCount == 0;
  }

  /** The map that applies {@code inner} and then this one. This map's symbols come first. */
  public AffineMap compose(AffineMap inner) {
    if (inner.results.size() != dimCount) {
      throw new IllegalArgumentException("cannot compose " + this + " with " + inner);
    }
    List<AffineExpr> shifted = new ArrayList<>();
    for (int i = 0; i < inner.symbolCount; i++) {
      shifted.add(AffineExpr.symbol(symbolCount + i));
    }
    int symbols = symbolCount + inner.symbolCount;
    AffineMap renamed = inner.substitute(List.of(), shifted, inner.dimCount, symbols);
    return substitute(renamed.results, List.of(), inner.dimCount, symbols);
  }

  /** Applies {@link AffineExpr#substitute} to each result, giving a map over new inputs. */
  public AffineMap substitute(
      List<? extends AffineExpr> dims,
      List<? extends AffineExpr> symbols,
      int newDimCount,
      int newSymbolCount) {
    List<AffineExpr> replaced = new ArrayList<>(results.size());
    for (AffineExpr result : results) {
      replaced.add(result.substitute(dims, symbols));
    }
    return of(newDimCount, newSymbolCount, replaced);
  }

  /** The value of each result at a point. */
  public long[] evaluate(long[] dims, long[] symbols) {
    long[] values = new long[results.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = results.get(i).evaluate(dims, symbols);
    }
    return values;
  }

  @Override
  public String toString() {
    AffineWriter out = new AffineWriter();
    out.space(dimCount, symbolCount);
    out.text(" -> (");
    for (int i = 0; i < results.size(); i++) {
      out.text(i > 0 ? ", " : "");
      out.write(results.get(i));
    }
    out.text(")");
    return out.toString();
  }
}
