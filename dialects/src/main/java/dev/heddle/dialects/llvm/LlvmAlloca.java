package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.dialects.llvm.type.TargetType;
import dev.heddle.ir.Builder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.TypeAttr;
import dev.heddle.ir.attr.UnitAttr;
import dev.heddle.ir.decl.Attr;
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
import dev.heddle.ir.trait.StackAllocation;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.Type;
import java.util.List;

/** Allocates some values on the stack of the enclosing function. */
@Op(name = "alloca")
public abstract class LlvmAlloca extends Operation
    implements HasEffects, StackAllocation, CustomSyntax {
  private static final String ELEMENT = "elem_type";
  private static final String ALIGNMENT = "alignment";
  private static final String INALLOCA = "inalloca";

  @Operand(LlvmConstraints.OneInt.class)
  public abstract Value count();

  @Attr(ELEMENT)
  public abstract Type element();

  /** Zero leaves the choice to the target. */
  @Attr(orElse = "0", stored = false)
  public abstract long alignment();

  @Attr
  public abstract boolean inalloca();

  @Result(PointerType.class)
  public abstract Value result();

  @Override
  protected void verify() {
    require(
        !(element() instanceof TargetType target) || target.fitsInMemory(),
        "cannot allocate this target's type");
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.allocate(result()));
  }

  @Override
  public void releaseAfter(Operation op) {
    Llvm.intrStackrestore(
        Builder.after(op), Llvm.intrStacksave(Builder.before(op), result().type()));
  }

  @Override
  public void parse(Parser parser, OpState state) {
    if (parser.acceptKeyword(INALLOCA)) {
      state.attribute(INALLOCA, UnitAttr.UNIT);
    }
    OperandName count = parser.operand();
    parser.expectKeyword("x");
    parser.attrDict(state.attribute(ELEMENT, TypeAttr.of(parser.type())));
    if (state.attribute(ALIGNMENT) instanceof IntegerAttr given && given.isZero()) {
      state.property(state.info().member(ALIGNMENT).index(), null);
    }
    parser.expect(Token.COLON);
    int start = parser.offset();
    FunctionType type = parser.type(FunctionType.class, "a function type");
    state.operands(parser.resolve(List.of(count), type.inputs(), start)).results(type.results());
  }

  @Override
  public void print(Printer printer) {
    printer.text(inalloca() ? " inalloca " : " ").value(count()).text(" x ").type(element());
    printer
        .attrDict(this, ELEMENT, INALLOCA)
        .text(" : ")
        .functionalType(List.of(count().type()), resultTypes());
  }
}
