package dev.heddle.ir.affine;

import dev.heddle.ir.affine.AffineExpr.Binary;
import dev.heddle.ir.affine.AffineExpr.Constant;
import dev.heddle.ir.affine.AffineExpr.Dim;
import dev.heddle.ir.affine.AffineExpr.Kind;
import dev.heddle.ir.affine.AffineExpr.Symbol;

/**
 * Writes affine expressions with MLIR's parentheses and minus signs. By default the text collects
 * in {@link #toString}; a subclass may send it elsewhere, and name the leaves its own way.
 */
public class AffineWriter {
  private final StringBuilder collected = new StringBuilder();

  /** Receives all text but that of dimensions and symbols. */
  protected void text(String text) {
    collected.append(text);
  }

  /** Receives each {@link Dim} and {@link Symbol}. */
  protected void leaf(AffineExpr leaf) {
    text(leaf instanceof Dim dim ? "d" + dim.position() : "s" + ((Symbol) leaf).position());
  }

  /** Writes one expression. */
  public final AffineWriter write(AffineExpr expr) {
    if (expr instanceof Constant constant) {
      text(Long.toString(constant.value()));
    } else if (!(expr instanceof Binary binary)) {
      leaf(expr);
    } else if (binary.kind() == Kind.ADD) {
      write(binary.lhs());
      addend(binary.rhs());
    } else if (binary.kind() == Kind.MUL && binary.rhs().isConstant(-1)) {
      text("-");
      operand(binary.lhs());
    } else {
      operand(binary.lhs());
      text(" " + binary.kind().spelling() + " ");
      operand(binary.rhs());
    }
    return this;
  }

  /** Writes {@code (d0, d1)[s0]}. */
  final void space(int dimCount, int symbolCount) {
    names("(", "d", dimCount, ")");
    if (symbolCount > 0) {
      names("[", "s", symbolCount, "]");
    }
  }

  private void names(String open, String prefix, int count, String close) {
    text(open);
    for (int i = 0; i < count; i++) {
      text((i > 0 ? ", " : "") + prefix + i);
    }
    text(close);
  }

  private void addend(AffineExpr term) {
    if (term instanceof Constant constant && constant.value() < 0) {
      text(" - " + -constant.value());
    } else if (term instanceof Binary product
        && product.kind() == Kind.MUL
        && product.rhs() instanceof Constant factor
        && factor.value() < 0) {
      subtrahend(product.lhs(), -factor.value());
    } else {
      text(" + ");
      write(term);
    }
  }

  private void subtrahend(AffineExpr term, long factor) {
    text(" - ");
    if (factor != 1) {
      operand(term);
      text(" * " + factor);
    } else if (term instanceof Binary sum && sum.kind() == Kind.ADD) {
      operand(term);
    } else {
      write(term);
    }
  }

  private void operand(AffineExpr expr) {
    if (expr instanceof Binary) {
      text("(");
      write(expr);
      text(")");
    } else {
      write(expr);
    }
  }

  @Override
  public String toString() {
    return collected.toString();
  }
}
