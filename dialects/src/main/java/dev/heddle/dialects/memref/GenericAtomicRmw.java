package dev.heddle.dialects.memref;

import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.CustomSyntax;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.trait.SingleBlock;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import java.util.List;

/**
 * Atomically replaces an element by what its body computes from it, and returns what it was before.
 */
@Op(name = "generic_atomic_rmw")
public abstract class GenericAtomicRmw extends Operation
    implements AtomicAccess, SingleBlock, HasEffects, CustomSyntax {
  @Operand(MemRefType.class)
  @Override
  public abstract Value memref();

  @Operand(IndexType.class)
  @Override
  public abstract List<Value> indices();

  @Result(type = "element(memref)")
  @Override
  public abstract Value result();

  public abstract Region body();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(memref()), Effect.write(memref()));
  }

  @Override
  public void parse(Parser parser, OpState state) {
    OperandName memref = parser.operand();
    List<OperandName> indices = parser.operands(Token.L_SQUARE, Token.R_SQUARE);
    parser.expect(Token.COLON);
    MemRefType type = parser.type(MemRefType.class, "a ranked memref type");
    state.operand(parser.resolve(memref, type)).operands(parser.resolve(indices, IndexType.INDEX));
    parser.attrDict(state.result(type.elementType()).region(parser.region()));
  }

  @Override
  public void print(Printer printer) {
    printer
        .text(' ')
        .value(memref())
        .text('[')
        .values(indices())
        .text("] : ")
        .type(memref().type());
    printer.text(' ').region(body(), true, true).attrDict(this);
  }

  @Override
  protected void verify() {
    require(
        !body().isEmpty() && body().entry().argumentTypes().equals(resultTypes()),
        "needs a body whose one argument is the element");
  }

  @Override
  protected void verifyRegions() {
    require(
        body().entry().terminator() instanceof AtomicYield, "must end in 'memref.atomic_yield'");
    body()
        .walk(
            op ->
                op.require(
                    Effect.hasNone(op),
                    "has side effects, so it cannot be part of an atomic update"));
  }
}
