package dev.heddle.dialects.async;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.type.Type;
import java.util.List;
import java.util.Optional;

/** Waits until a token or value is ready, and returns the value's content. */
@Op(
    name = "await",
    format = "$awaited `:` custom<Awaited>(type($awaited), type($content)) attr-dict")
public abstract class Await extends Operation {
  @Operand(TokenOrValue.class)
  public abstract Value awaited();

  @Result
  public abstract Optional<Value> content();

  @Override
  protected void verify() {
    List<Type> held = ValueType.contentsOf(List.of(awaited().type()));
    if (!held.equals(resultTypes())) {
      throw error("returns " + resultTypes() + ", but " + awaited().type() + " holds " + held);
    }
  }

  /** The operand's type, from which the result's follows. */
  static final class Awaited implements Directive {
    @Override
    public void parse(Parser parser, List<Slot> slots) {
      List<Type> awaited = List.of(parser.type());
      slots.get(0).setTypes(awaited);
      slots.get(1).setTypes(ValueType.contentsOf(awaited));
    }

    @Override
    public void print(Printer printer, List<Slot> slots) {
      printer.types(slots.getFirst().types());
    }
  }
}
