package dev.heddle.dialects.gpu;

import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.attr.DialectAttr;
import dev.heddle.ir.attr.Keyword;
import dev.heddle.ir.text.AttributeParser;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.TextSink;

/** Maps one dimension of an {@code scf.parallel} to a dimension of a launch. */
public final class LoopDimMap extends DialectAttr {
  /** What runs the iterations of the dimension. */
  public enum Processor implements Keyword {
    BLOCK_X,
    BLOCK_Y,
    BLOCK_Z,
    THREAD_X,
    THREAD_Y,
    THREAD_Z,
    SEQUENTIAL
  }

  private final Processor processor;
  private final AffineMap map;
  private final AffineMap bound;

  private LoopDimMap(Processor processor, AffineMap map, AffineMap bound) {
    super("gpu", "loop_dim_map", processor, map, bound);
    this.processor = processor;
    this.map = map;
    this.bound = bound;
  }

  public static LoopDimMap of(Processor processor, AffineMap map, AffineMap bound) {
    return unique(new LoopDimMap(processor, map, bound));
  }

  public Processor processor() {
    return processor;
  }

  /** Leads from the processor's id to the iteration that it runs. */
  public AffineMap map() {
    return map;
  }

  /** Leads from the number of iterations to the number of processors. */
  public AffineMap bound() {
    return bound;
  }

  static LoopDimMap parseBody(AttributeParser parser) {
    Processor processor = null;
    AffineMap map = null;
    AffineMap bound = null;
    parser.expect(Token.LESS);
    do {
      if (processor == null && acceptKey(parser, "processor")) {
        processor = parser.keyword(Processor.values());
      } else if (map == null && acceptKey(parser, "map")) {
        map = parser.affineMapBody();
      } else if (bound == null && acceptKey(parser, "bound")) {
        bound = parser.affineMapBody();
      } else {
        throw parser.expected("each of 'processor', 'map' and 'bound' once");
      }
    } while (parser.continueList(Token.GREATER));
    if (processor == null || map == null || bound == null) {
      throw new IllegalArgumentException("a loop's mapping needs 'processor', 'map' and 'bound'");
    }
    return of(processor, map, bound);
  }

  private static boolean acceptKey(AttributeParser parser, String key) {
    boolean found = parser.acceptKeyword(key);
    if (found) {
      parser.expect(Token.EQUAL);
    }
    return found;
  }

  @Override
  public void printBody(TextSink out) {
    out.text("<processor = ").text(processor.keyword());
    out.text(", map = ").text(map.toString()).text(", bound = ").text(bound.toString()).text('>');
  }
}
