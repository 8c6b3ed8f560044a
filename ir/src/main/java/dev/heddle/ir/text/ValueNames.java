package dev.heddle.ir.text;

import dev.heddle.ir.Block;
import dev.heddle.ir.BlockArgument;
import dev.heddle.ir.IsolatedFromAbove;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names under which the values and blocks inside one operation are printed. An isolated op that
 * sees no outer names gets a table of its own, which keeps the tables small.
 */
abstract sealed class ValueNames permits NumberedNames, KeptNames {
  /** The name of a block, and its position in its region. */
  record Label(String text, int position) {
    static final Label ENTRY = new Label("^bb0", 0);
  }

  /**
   * The name of a value without its {@code %}: a text, or else a number.
   *
   * @param index the value's position in its group of results, which has {@code size} members
   */
  record Name(@Nullable String text, int number, int index, int size) {
    static final Name UNKNOWN = of("<<UNKNOWN SSA VALUE>>");

    static Name of(String text) {
      return new Name(text, 0, 0, 1);
    }
  }

  final PrintOptions options;
  final Map<Value, Name> values = new IdentityHashMap<>();
  final Map<Block, Label> labels = new IdentityHashMap<>(0);
  final Set<Operation> separate = Collections.newSetFromMap(new IdentityHashMap<>(0));

  ValueNames(PrintOptions options) {
    this.options = options;
  }

  static ValueNames of(Operation root, PrintOptions options) {
    ValueNames names = options.keepsNames() ? new KeptNames(options) : new NumberedNames(options);
    names.nameAll(root);
    return names;
  }

  abstract void nameAll(Operation root);

  /** Finds a free name for a value, or for the first of a group, given what its op suggests. */
  abstract Name claim(Value value, @Nullable String hint);

  /** The table for what lies inside an operation. */
  final ValueNames inside(Operation op) {
    return op.regionCount() > 0 && op instanceof IsolatedFromAbove && separate.contains(op)
        ? of(op, options)
        : this;
  }

  final Name of(Value value) {
    Name name = values.get(value);
    return name == null ? Name.UNKNOWN : name;
  }

  final Label of(Block block) {
    return labels.getOrDefault(block, Label.ENTRY);
  }

  /** Whether an op is isolated, and its text names no value from outside either. */
  static boolean standsAlone(Operation op) {
    return op instanceof IsolatedFromAbove && op.operandCount() == 0 && op.resultCount() == 0;
  }

  final void nameResults(Operation op) {
    int start = 0;
    while (start < op.resultCount()) {
      int end = start + 1;
      while (end < op.resultCount() && continuesGroup(op, end)) {
        end++;
      }
      Name name = claim(op.result(start), resultHint(op, start));
      for (int i = start; i < end; i++) {
        values.put(
            op.result(i),
            end - start == 1 ? name : new Name(name.text(), name.number(), i - start, end - start));
      }
      start = end;
    }
  }

  /** Whether a result shares its name with the one before it. */
  boolean continuesGroup(Operation op, int result) {
    return resultHint(op, result) == null;
  }

  final @Nullable String argumentHint(BlockArgument argument) {
    return !options.generic() && argument.block().parentOp() instanceof NamesValues names
        ? names.argumentName(argument)
        : null;
  }

  private @Nullable String resultHint(Operation op, int result) {
    return !options.generic() && op instanceof NamesValues names ? names.resultName(result) : null;
  }
}
