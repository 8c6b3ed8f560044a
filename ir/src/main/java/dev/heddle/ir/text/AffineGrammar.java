package dev.heddle.ir.text;

import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineExpr.Kind;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.affine.IntegerSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The syntax of one affine expression, map or set. */
final class AffineGrammar {
  /** The most operators on one path through an expression; a long sum has one for each term. */
  private static final int MAX_DEPTH = 2000;

  private final TokenParser in;
  private final @Nullable Supplier<@Nullable AffineExpr> leaf;
  private final Map<String, AffineExpr> declared = new HashMap<>();
  private int dimCount;
  private int symbolCount;

  /** Operands come from {@code leaf}, or without it from the names that a map or set declares. */
  AffineGrammar(TokenParser in, @Nullable Supplier<@Nullable AffineExpr> leaf) {
    this.in = in;
    this.leaf = leaf;
  }

  /** Reads {@code <(d0)[s0] -> (d0 + s0)>}. */
  AffineMap map() {
    in.expect(Token.LESS);
    AffineMap map = mapBody();
    in.expect(Token.GREATER);
    return map;
  }

  AffineMap mapBody() {
    declarations(Token.ARROW);
    List<AffineExpr> results = new ArrayList<>();
    for (boolean more = in.beginList(Token.L_PAREN, Token.R_PAREN);
        more;
        more = in.continueList(Token.R_PAREN)) {
      results.add(expression());
    }
    return AffineMap.of(dimCount, symbolCount, results);
  }

  /** Reads {@code <(d0)[s0] : (d0 >= s0)>}. */
  IntegerSet set() {
    in.expect(Token.LESS);
    declarations(Token.COLON);
    List<AffineExpr> constraints = new ArrayList<>();
    List<Boolean> equalities = new ArrayList<>();
    for (boolean more = in.beginList(Token.L_PAREN, Token.R_PAREN);
        more;
        more = in.continueList(Token.R_PAREN)) {
      AffineExpr lhs = expression();
      Token relation = relation();
      AffineExpr rhs = expression();
      constraints.add(relation == Token.LESS ? rhs.minus(lhs) : lhs.minus(rhs));
      equalities.add(relation == Token.EQUAL);
    }
    in.expect(Token.GREATER);
    if (constraints.isEmpty()) {
      return IntegerSet.of(dimCount, symbolCount, List.of(AffineExpr.constant(0)), List.of(true));
    }
    return IntegerSet.of(dimCount, symbolCount, constraints, equalities);
  }

  AffineExpr expression() {
    AffineExpr sum = term();
    while (in.at(Token.PLUS) || in.at(Token.MINUS)) {
      int operator = in.offset();
      boolean subtract = in.at(Token.MINUS);
      in.advance();
      sum = combine(Kind.ADD, sum, subtract ? term().negate() : term(), operator);
    }
    return sum;
  }

  private void declarations(Token terminator) {
    for (boolean more = in.beginList(Token.L_PAREN, Token.R_PAREN);
        more;
        more = in.continueList(Token.R_PAREN)) {
      declare(AffineExpr.dim(dimCount++));
    }
    for (boolean more = in.at(Token.L_SQUARE) && in.beginList(Token.L_SQUARE, Token.R_SQUARE);
        more;
        more = in.continueList(Token.R_SQUARE)) {
      declare(AffineExpr.symbol(symbolCount++));
    }
    in.expect(terminator);
  }

  private void declare(AffineExpr input) {
    if (!in.at(Token.BARE_ID)) {
      throw in.expected("the name of a dimension or symbol");
    }
    if (declared.put(in.spelling(), input) != null) {
      throw in.error("'" + in.spelling() + "' is declared twice");
    }
    in.advance();
  }

  /** Reads {@code >=}, {@code <=} or {@code ==}, and gives its first token. */
  private Token relation() {
    Token first = in.token();
    boolean valid = in.accept(Token.GREATER) || in.accept(Token.LESS) || in.accept(Token.EQUAL);
    if (!valid || !in.accept(Token.EQUAL)) {
      throw in.expected("'>=', '<=' or '=='");
    }
    return first;
  }

  private AffineExpr term() {
    AffineExpr product = operand();
    for (Kind kind = tightOperator(); kind != null; kind = tightOperator()) {
      int operator = in.offset();
      in.advance();
      product = combine(kind, product, operand(), operator);
    }
    return product;
  }

  private @Nullable Kind tightOperator() {
    if (!in.at(Token.BARE_ID)) {
      return in.at(Token.STAR) ? Kind.MUL : null;
    }
    return switch (in.spelling()) {
      case "mod" -> Kind.MOD;
      case "floordiv" -> Kind.FLOOR_DIV;
      case "ceildiv" -> Kind.CEIL_DIV;
      default -> null;
    };
  }

  private AffineExpr combine(Kind kind, AffineExpr lhs, AffineExpr rhs, int operator) {
    if (kind == Kind.MUL && !lhs.isSymbolicOrConstant() && !rhs.isSymbolicOrConstant()) {
      throw in.error(operator, "not affine: both factors depend on dimensions");
    }
    if (kind != Kind.ADD && kind != Kind.MUL && !rhs.isSymbolicOrConstant()) {
      throw in.error(operator, "not affine: the divisor depends on a dimension");
    }
    AffineExpr result = AffineExpr.binary(kind, lhs, rhs);
    if (result.depth() > MAX_DEPTH) {
      throw in.error(operator, "an affine expression is limited to " + MAX_DEPTH + " levels");
    }
    return result;
  }

  private AffineExpr operand() {
    AffineExpr given = leaf == null ? null : leaf.get();
    if (given != null) {
      return given;
    }
    if (atLiteral()) {
      return AffineExpr.constant(in.integer());
    }
    if (!in.at(Token.MINUS) && !in.at(Token.L_PAREN)) {
      return name();
    }
    in.enterNesting();
    AffineExpr nested = in.accept(Token.MINUS) ? operand().negate() : parenthesized();
    in.leaveNesting();
    return nested;
  }

  /** The sign belongs to the literal, because the smallest one has no positive counterpart. */
  private boolean atLiteral() {
    int start = in.offset();
    boolean signed = in.accept(Token.MINUS);
    boolean literal = in.at(Token.INTEGER);
    if (signed) {
      in.resetTo(start);
    }
    return literal;
  }

  private AffineExpr parenthesized() {
    in.expect(Token.L_PAREN);
    AffineExpr inner = expression();
    in.expect(Token.R_PAREN);
    return inner;
  }

  private AffineExpr name() {
    AffineExpr input = declared.get(in.spelling());
    if (input == null) {
      throw leaf == null && in.at(Token.BARE_ID) && tightOperator() == null
          ? in.error("'" + in.spelling() + "' is not a declared dimension or symbol")
          : in.expected("an operand of an affine expression");
    }
    in.advance();
    return input;
  }
}
