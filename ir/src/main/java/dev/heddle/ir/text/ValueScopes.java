package dev.heddle.ir.text;

import dev.heddle.ir.Block;
import dev.heddle.ir.OpResult;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.Location;
import dev.heddle.ir.diag.Diagnostic;
import dev.heddle.ir.diag.DiagnosticException;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names of the values that are visible to the parser, and the uses that await a definition. */
final class ValueScopes {
  /** What a name stands for at the moment. It is reused whenever the name is defined again. */
  private static final class Binding {
    /** The value, or the first of a group of results; null if the name is not in scope. */
    @Nullable Value first;

    int count;
    int offset;

    /** The binding that was defined before this one. */
    @Nullable Binding earlier;
  }

  /** A use that comes before the definition, which will replace its placeholder. */
  private static final class ForwardUse {
    final OperandName name;
    final Value placeholder;
    boolean met;

    ForwardUse(OperandName name, Value placeholder) {
      this.name = name;
      this.placeholder = placeholder;
    }
  }

  private final TokenParser parser;
  private final Map<String, Binding> bindings = new HashMap<>();
  private final Map<String, List<ForwardUse>> forward = new HashMap<>();
  private final List<ForwardUse> unchecked = new ArrayList<>();
  private final Block placeholders = new Block();
  private @Nullable Binding latest;
  private int visible;

  ValueScopes(TokenParser parser) {
    this.parser = parser;
  }

  /** Whether no value is visible or awaited. */
  boolean isEmpty() {
    return visible == 0 && forward.isEmpty();
  }

  /** Opens a scope, and returns the mark that closes it. */
  int open() {
    return visible;
  }

  void close(int mark) {
    for (; visible > mark && latest != null; visible--) {
      latest.first = null;
      latest = latest.earlier;
    }
  }

  /** Names a block argument, or {@code count} results from {@code first} on. */
  void define(OperandName name, Value first, int count) {
    Binding binding = bindings.get(name.name());
    if (binding == null) {
      binding = new Binding();
      bindings.put(name.name(), binding);
    } else if (binding.first != null) {
      throw error(
          name.offset(), name + " is defined twice", binding.offset, "the first definition");
    }
    binding.first = first;
    binding.count = count;
    binding.offset = name.offset();
    binding.earlier = latest;
    latest = binding;
    visible++;
    for (int i = 0; i < count; i++) {
      member(first, i).setName(name.name());
    }
    if (!forward.isEmpty() && forward.remove(name.name()) instanceof List<ForwardUse> waiting) {
      for (ForwardUse use : waiting) {
        satisfy(use, pick(first, count, use.name), name.offset());
      }
    }
  }

  private void satisfy(ForwardUse use, Value value, int offset) {
    if (value.type() != use.placeholder.type()) {
      String message = use.name + " is defined as " + value.type();
      throw error(offset, message, use.name.offset(), "but used as " + use.placeholder.type());
    }
    use.placeholder.replaceUsesWith(value);
    use.met = true;
  }

  Value resolve(OperandName name, Type type) {
    Binding binding = bindings.get(name.name());
    if (binding == null || binding.first == null) {
      return placeholder(name, type);
    }
    Value value = pick(binding.first, binding.count, name);
    if (value.type() != type) {
      String message = name + " is used as " + type + ", but its type is " + value.type();
      throw error(name.offset(), message, binding.offset, "its definition");
    }
    return value;
  }

  private Value placeholder(OperandName name, Type type) {
    Value placeholder = placeholders.addArgument(type, Location.UNKNOWN);
    ForwardUse use = new ForwardUse(name, placeholder);
    forward.computeIfAbsent(name.name(), _ -> new ArrayList<>()).add(use);
    unchecked.add(use);
    return placeholder;
  }

  private Value pick(Value first, int count, OperandName name) {
    if (name.number() >= count) {
      throw parser.error(
          name.offset(), name + " does not exist: " + name.name() + " has " + count + " values");
    }
    return member(first, name.number());
  }

  private static Value member(Value first, int number) {
    return number > 0 && first instanceof OpResult result
        ? result.definer().result(result.index() + number)
        : first;
  }

  /** An argument that an op names in front of its region cannot be what an earlier use meant. */
  void requireUnused(OperandName argument) {
    if (!forward.isEmpty() && forward.get(argument.name()) instanceof List<ForwardUse> uses) {
      throw error(
          argument.offset(),
          argument + " is used before this definition",
          uses.getFirst().name.offset(),
          "the use");
    }
  }

  /** Fails if a name that was used at or after {@code offset} is still undefined. */
  void requireDefinedSince(int offset) {
    OperandName first = null;
    while (!unchecked.isEmpty() && unchecked.getLast().name.offset() >= offset) {
      ForwardUse use = unchecked.removeLast();
      if (!use.met && (first == null || use.name.offset() < first.offset())) {
        first = use.name;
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
