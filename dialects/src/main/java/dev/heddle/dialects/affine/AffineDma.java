package dev.heddle.dialects.affine;

import dev.heddle.dialects.memref.MemrefCast;
import dev.heddle.ir.ConstrainsSources;
import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.text.CustomSyntax;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.AffineMapAttr;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * An operation on a transfer between memrefs. Its operands are each memref with the operands of its
 * subscripts, and then some counts. As in MLIR, the maps are discardable attributes.
 */
public abstract class AffineDma extends Operation
    implements CustomSyntax, FoldableInPlace, ConstrainsSources {
  @Operand
  public abstract List<Value> arguments();

  /** A memref and affine subscripts into it. */
  public record Element(Value memref, AppliedMap subscripts) {}

  /**
   * Starts to copy elements between memrefs; an {@code affine.dma_wait} on the tag awaits the end.
   */
  @Op(name = "dma_start")
  public abstract static class Start extends AffineDma {
    @Override
    protected void verify() {

      require(
          counts().size() == 1 || counts().size() == 3,
          "needs a count, and either both stride operands or none");
    }
  }

  /** Waits for the end of the transfer that was started with the same tag element. */
  @Op(name = "dma_wait")
  public abstract static class Wait extends AffineDma {
    @Override
    protected void verify() {

      require(counts().size() == 1, "needs one count");
    }
  }

  private List<String> mapNames() {
    return this instanceof Start ? List.of("src_map", "dst_map", "tag_map") : List.of("tag_map");
  }

  /** The source, the target and the tag of a start; the tag of a wait. */
  public final List<Element> elements() {
    List<Element> elements = new ArrayList<>();
    int start = 0;
    for (String name : mapNames()) {
      if (!(attribute(name) instanceof AffineMapAttr map)) {
        throw error("needs attribute '" + name + "' to be an affine map");
      }
      int end = start + 1 + map.value().inputCount();
      require(
          end <= operandCount() && operand(start).type() instanceof MemRefType,
          "needs a ranked memref, and then the operands of its map");
      elements.add(
          new Element(
              operand(start), new AppliedMap(map.value(), arguments().subList(start + 1, end))));
      start = end;
    }
    return elements;
  }

  /** The number of elements, and then perhaps a stride and the number copied at each stride. */
  public final List<Value> counts() {
    int start = 0;
    for (Element element : elements()) {
      start += 1 + element.subscripts().operands().size();
    }
    return arguments().subList(start, operandCount());
  }

  @Override
  public final void verifySources(Map<Object, Object> memo) {
    for (Element element : elements()) {
      element.subscripts().verifyAsDims(this, memo);
    }
  }

  @Override
  public final boolean foldInPlace() {
    return MemrefCast.bypassAll(this);
  }

  @Override
  public final void parse(Parser parser, OpState state) {
    List<OperandName> names = new ArrayList<>();
    List<Integer> memrefs = new ArrayList<>();
    for (String name : mapNames()) {
      memrefs.add(names.size());
      names.add(parser.operand());
      InlineMap subscripts = InlineMap.subscripts(parser);
      names.addAll(subscripts.operands());
      state.attribute(name, AffineMapAttr.of(subscripts.map()));
      parser.expect(Token.COMMA);
    }
    while (parser.atOperand()) {
      names.add(parser.operand());
      if (!parser.accept(Token.COMMA)) {
        break;
      }
    }
    List<Type> types = new ArrayList<>(Collections.nCopies(names.size(), IndexType.INDEX));
    for (int position : memrefs) {
      parser.expect(position == 0 ? Token.COLON : Token.COMMA);
      types.set(position, parser.type());
    }
    state.operands(parser.resolve(names, types, parser.offset()));
  }

  @Override
  public final void print(Printer printer) {
    List<Value> memrefs = new ArrayList<>();
    for (Element element : elements()) {
      memrefs.add(element.memref());
      InlineMap.writeSubscripts(printer.text(' ').value(element.memref()), element.subscripts());
      printer.text(',');
    }
    printer.text(' ').values(counts()).text(" : ").typesOf(memrefs);
  }
}
