package dev.heddle.ir.text;

import dev.heddle.ir.Block;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.Location;
import dev.heddle.ir.diag.Diagnostic;
import dev.heddle.ir.diag.DiagnosticException;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names of the values that are visible to the parser, and the uses that await a definition. */
final class ValueScopes {
  private record Definition(List<Value> values, int offset) {}

  private record ForwardUse(OperandName name, Value placeholder) {}

  private final TokenParser parser;
  private final Map<String, Definition> visible = new HashMap<>();
  private final List<String> definitionOrder = new ArrayList<>();
  private final Map<String, List<ForwardUse>> forward = new HashMap<>();
  private final Block placeholders = new Block();

  ValueScopes(TokenParser parser) {
    this.parser = parser;
  }

  /** Opens a scope, and returns the mark that closes it. */
  int open() {
    return definitionOrder.size();
  }

  void close(int mark) {
    while (definitionOrder.size() > mark) {
      visible.remove(definitionOrder.removeLast());
    }
  }

  void define(String name, int offset, List<Value> values) {
    Definition earlier = visible.putIfAbsent(name, new Definition(values, offset));
    if (earlier != null) {
      throw error(offset, name + " is defined twice", earlier.offset(), "the first definition");
    }
    definitionOrder.add(name);
    for (int i = 0; i < values.size(); i++) {
      values.get(i).setName(name);
    }
    List<ForwardUse> waiting = forward.isEmpty() ? null : forward.remove(name);
    for (ForwardUse use : waiting == null ? List.<ForwardUse>of() : waiting) {
      Value value = pick(values, use.name());
      if (value.type() != use.placeholder().type()) {
        String message = use.name() + " is defined as " + value.type();
        throw error(
            offset, message, use.name().offset(), "but used as " + use.placeholder().type());
      }
      use.placeholder().replaceUsesWith(value);
    }
  }

  /** An argument that an op names in front of its region cannot be what an earlier use meant. */
  void requireUnused(OperandName argument) {
    if (!forward.isEmpty() && forward.get(argument.name()) instanceof List<ForwardUse> uses) {
      throw error(
          argument.offset(),
          argument + " is used before this definition",
          uses.getFirst().name().offset(),
          "the use");
    }
  }

  Value resolve(OperandName name, Type type) {
    Definition definition = visible.get(name.name());
    if (definition == null) {
      Value placeholder = placeholders.addArgument(type, Location.UNKNOWN);
      forward
          .computeIfAbsent(name.name(), _ -> new ArrayList<>())
          .add(new ForwardUse(name, placeholder));
      return placeholder;
    }
    Value value = pick(definition.values(), name);
    if (value.type() != type) {
      String message = name + " is used as " + type + ", but its type is " + value.type();
      throw error(name.offset(), message, definition.offset(), "its definition");
    }
    return value;
  }

  private Value pick(List<Value> values, OperandName name) {
    if (name.number() >= values.size()) {
      throw parser.error(
          name.offset(),
          name + " does not exist: " + name.name() + " has " + values.size() + " values");
    }
    return values.get(name.number());
  }

  /** Fails if a name that was used at or after {@code offset} is still undefined. */
  void requireDefinedSince(int offset) {
    OperandName first = null;
    for (List<ForwardUse> uses : forward.values()) {
      for (ForwardUse use : uses) {
        int at = use.name().offset();
        if (at >= offset && (first == null || at < first.offset())) {
          first = use.name();
        }
      }
    }
    if (first != null) {
      throw parser.error(first.offset(), first.name() + " is not defined here");
    }
  }

  private DiagnosticException error(int offset, String message, int noteOffset, String note) {
    return new DiagnosticException(
        Diagnostic.error(parser.location(offset), message)
            .withNote(parser.location(noteOffset), note));
  }
}
