package dev.heddle.dialects.vector;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.decl.TypeRules;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.text.CustomSyntax;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.trait.Predicating;
import dev.heddle.ir.trait.RecursiveEffects;
import dev.heddle.ir.trait.SingleBlock;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the one operation in its region on the lanes where a mask is true. */
@Op(name = "mask")
public abstract class Mask extends Operation
    implements RecursiveEffects, SingleBlock, CustomSyntax, Canonicalizable, Predicating {
  @Operand(VectorConstraints.Predicates.class)
  public abstract Value mask();

  /** Returns what the result holds in the lanes that are masked off. */
  @Operand
  public abstract Optional<Value> passThrough();

  @Result
  public abstract List<Value> outputs();

  public abstract Region body();

  /** Returns the operation that is masked, or null if the region only yields. */
  public final @Nullable Operation masked() {
    return body().entry().terminator().previous();
  }

  /** Whether the mask can choose, lane by lane, between the only result and the pass-through. */
  public final boolean selectsLanes() {
    return resultCount() == 1
        && result(0).type() instanceof VectorType type
        && TypeRules.mask(type) == mask().type()
        && passThrough().isPresent()
        && passThrough().get().type() == type;
  }

  @Override
  protected void verify() {
    require(
        !body().isEmpty() && body().entry().last() instanceof VectorYield,
        "needs a region that ends in 'vector.yield'");
    require(body().entry().arguments().isEmpty(), "takes no block arguments");
    require(body().entry().operations().size() <= 2, "can mask only one op");
    require(
        Value.typesOf(body().entry().terminator().operands()).equals(resultTypes()),
        "needs its region to yield the types of its results");
  }

  @Override
  protected void verifyRegions() {
    Operation masked = masked();
    if (masked == null) {
      return;
    }
    if (!(masked instanceof Maskable maskable)) {
      throw error("cannot mask '" + masked.name() + "'");
    }
    require(
        body().entry().terminator().operands().equals(masked.results()),
        "must yield exactly the results of the op that it masks");
    Elements.requireType(this, "mask", mask(), maskable.maskType());
    if (passThrough().isPresent()) {
      require(
          masked instanceof TransferRead,
          "takes a pass-through value for 'vector.transfer_read' only");
      Elements.requireType(this, "pass-through value", passThrough().get(), result(0).type());
    }
  }

  @Override
  public void parse(Parser parser, OpState state) {
    int start = parser.offset();
    OperandName mask = parser.operand();
    OperandName passThrough = parser.accept(Token.COMMA) ? parser.operand() : null;
    Region region = parser.region();
    Block block = region.isEmpty() ? region.addBlock(List.of(), state.location()) : region.entry();
    Operation last = block.last();
    if (!(last instanceof Terminator)) {
      Vector.yieldOp(
          Builder.atEnd(block, state.location()), last == null ? List.of() : last.results());
    }
    parser.attrDict(state);
    parser.expect(Token.COLON);
    state.operand(parser.resolve(mask, parser.type())).region(region);
    List<Type> results = parser.arrowTypes();
    if (passThrough != null) {
      if (results.isEmpty()) {
        throw parser.error(start, "a pass-through value needs a result");
      }
      state.operand(parser.resolve(passThrough, results.getFirst()));
    }
    state.results(results);
  }

  @Override
  public void print(Printer printer) {
    printer
        .text(' ')
        .values(operands())
        .text(" { ")
        .unnamedOperation(body().entry().operations().getFirst());
    printer.text(" }").attrDict(this).text(" : ").type(mask().type());
    if (resultCount() > 0) {
      printer.text(" -> ").types(resultTypes());
    }
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    Block block = body().entry();
    if (KnownVectors.isAllTrue(mask()) || (masked() == null && passThrough().isEmpty())) {
      return rewriter.replaceWithBody(this, block, List.of());
    }
    return masked() == null
        && selectsLanes()
        && rewriter.replace(
            this,
            Arith.select(
                rewriter.before(this),
                mask(),
                block.terminator().operand(0),
                passThrough().orElseThrow()));
  }
}
