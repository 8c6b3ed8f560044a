package dev.heddle.dialects.gpu;

import dev.heddle.ir.Block;
import dev.heddle.ir.IsolatedFromAbove;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.trait.RecursiveEffects;
import dev.heddle.ir.type.Type;
import java.util.List;
import java.util.Optional;

/** Combines a value across all threads of a block, in a named way or as its region says. */
@Op(
    name = "all_reduce",
    format =
        "custom<Kind>($kind) $value (`uniform` $uniform^)? $body attr-dict"
            + " `:` functional-type($value, $result)")
public abstract class AllReduce extends LaneExchange
    implements IsolatedFromAbove, RecursiveEffects {
  @Operand
  public abstract Value value();

  @Attr("op")
  public abstract Optional<ReductionKind> kind();

  /** Whether either all threads or none reach this op. */
  @Attr
  public abstract boolean uniform();

  @Result(type = "value")
  public abstract Value result();

  /** It is empty if there is a kind. */
  public abstract Region body();

  @Override
  protected void verify() {
    require(LaneData.isScalar(value().type()), "reduces only signless integers and floats");
    require(kind().isPresent() == body().isEmpty(), "needs either a kind of reduction or a body");
    if (kind().isPresent()) {
      kind().get().verifyApplies(this, value().type());
    }
  }

  @Override
  protected void verifyRegions() {
    if (body().isEmpty()) {
      return;
    }
    Type type = value().type();
    if (!body().entry().argumentTypes().equals(List.of(type, type))) {
      throw error("needs its body to take two arguments of type " + type);
    }
    boolean yields = false;
    for (Block block : body().blocks()) {
      if (block.last() instanceof GpuYield exit) {
        yields = true;
        if (!Value.typesOf(exit.values()).equals(List.of(type))) {
          throw error("needs its body to yield one " + type);
        }
      }
    }
    require(yields, "needs a 'gpu.yield' in its body");
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return markUniform(rewriter);
  }

  /** The keyword of the kind, if there is one. */
  static final class Kind implements Directive {
    @Override
    public void parse(Parser parser, List<Slot> slots) {
      if (parser.at(Token.BARE_ID)) {
        slots.getFirst().setAttribute(parser.keyword(ReductionKind.values()));
      }
    }

    @Override
    public void print(Printer printer, List<Slot> slots) {
      if (slots.getFirst().attribute() instanceof ReductionKind kind) {
        printer.text(' ').text(kind.keyword());
      }
    }
  }
}
