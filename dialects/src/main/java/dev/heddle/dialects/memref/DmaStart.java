package dev.heddle.dialects.memref;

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
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Starts to copy elements between memrefs; a {@code memref.dma_wait} on the tag awaits the end. */
@Op(name = "dma_start")
public abstract class DmaStart extends Operation
    implements HasEffects, CustomSyntax, FoldableInPlace {
  /** The source and its subscripts, the same for the target, a count, the tag, perhaps a stride. */
  @Operand
  public abstract List<Value> arguments();

  /** A memref and subscripts into it. */
  public record Element(Value memref, List<Value> indices) {}

  public Element source() {
    return elementAt(0);
  }

  public Element target() {
    return elementAt(after(0));
  }

  public Value elementCount() {
    return operand(after(after(0)));
  }

  public Element tag() {
    return elementAt(tagStart());
  }

  /** Nothing, or the stride and the number of elements that are copied at each stride. */
  public List<Value> stride() {
    return arguments().subList(after(tagStart()), operandCount());
  }

  private int tagStart() {
    return after(after(0)) + 1;
  }

  private Element elementAt(int start) {
    return new Element(operand(start), arguments().subList(start + 1, after(start)));
  }

  /** The position after the memref at {@code start} and its subscripts. */
  private int after(int start) {
    if (start >= operandCount() || !(operand(start).type() instanceof MemRefType type)) {
      throw error("needs operand #" + start + " to be a ranked memref");
    }
    return start + 1 + type.rank();
  }

  @Override
  public List<Effect> effects() {
    return List.of(
        Effect.read(source().memref()),
        Effect.write(target().memref()),
        Effect.read(tag().memref()));
  }

  @Override
  protected void verify() {
    int spare = operandCount() - after(tagStart());
    require(
        spare == 0 || spare == 2,
        "needs a subscript for each dimension, a count, and either both stride operands or none");
    for (int i = 1; i < operandCount(); i++) {
      if (i != after(0) && i != tagStart() && operand(i).type() != IndexType.INDEX) {
        throw error("needs operand #" + i + " to be an index");
      }
    }
  }

  @Override
  public void parse(Parser parser, OpState state) {
    List<OperandName> names = new ArrayList<>();
    int source = parseElement(parser, names);
    parser.expect(Token.COMMA);
    int target = parseElement(parser, names);
    parser.expect(Token.COMMA);
    names.add(parser.operand());
    parser.expect(Token.COMMA);
    int tag = parseElement(parser, names);
    while (parser.accept(Token.COMMA)) {
      names.add(parser.operand());
    }
    parser.attrDict(state);
    parser.expect(Token.COLON);
    List<Type> types = new ArrayList<>(Collections.nCopies(names.size(), IndexType.INDEX));
    types.set(source, parser.type());
    parser.expect(Token.COMMA);
    types.set(target, parser.type());
    parser.expect(Token.COMMA);
    types.set(tag, parser.type());
    state.operands(parser.resolve(names, types, parser.offset()));
  }

  /** Reads {@code %memref[%i, %j]}, and returns the memref's position among the names. */
  private static int parseElement(Parser parser, List<OperandName> names) {
    int position = names.size();
    names.add(parser.operand());
    names.addAll(parser.operands(Token.L_SQUARE, Token.R_SQUARE));
    return position;
  }

  @Override
  public void print(Printer printer) {
    printElement(printer.text(' '), source());
    printElement(printer.text(", "), target());
    printElement(printer.text(", ").value(elementCount()).text(", "), tag());
    printer.text(stride().isEmpty() ? "" : ", ").values(stride()).attrDict(this).text(" : ");
    printer.typesOf(List.of(source().memref(), target().memref(), tag().memref()));
  }

  private static void printElement(Printer printer, Element element) {
    printer.value(element.memref()).text('[').values(element.indices()).text(']');
  }

  @Override
  public boolean foldInPlace() {
    return MemrefCast.bypassAll(this);
  }
}
