package dev.heddle.dialects.gpu;

import dev.heddle.dialects.scf.DeviceMapping;
import dev.heddle.ir.attr.DialectAttr;
import dev.heddle.ir.attr.Keyword;
import dev.heddle.ir.text.AttributeParser;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.TextSink;

/** Maps a dimension of a forall to one level of processors, as in {@code #gpu.thread<x>}. */
public final class ForallMapping extends DialectAttr implements DeviceMapping {
  /** A dimension of the grid, or of a grid of any rank that is laid over the processors in line. */
  public enum Axis implements Keyword {
    X,
    Y,
    Z,
    LINEAR_DIM_0,
    LINEAR_DIM_1,
    LINEAR_DIM_2,
    LINEAR_DIM_3,
    LINEAR_DIM_4,
    LINEAR_DIM_5,
    LINEAR_DIM_6,
    LINEAR_DIM_7,
    LINEAR_DIM_8,
    LINEAR_DIM_9
  }

  private final Keyword target;

  private ForallMapping(String level, Keyword target) {
    super("gpu", level, target);
    this.target = target;
  }

  static <E extends Enum<E> & Keyword> ForallMapping parse(
      String level, E[] targets, AttributeParser parser) {
    parser.expect(Token.LESS);
    E target = parser.keyword(targets);
    parser.expect(Token.GREATER);
    return unique(new ForallMapping(level, target));
  }

  @Override
  public void printBody(TextSink out) {
    out.text('<').text(target.keyword()).text('>');
  }
}
