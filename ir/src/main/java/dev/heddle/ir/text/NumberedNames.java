package dev.heddle.ir.text;

import dev.heddle.ir.Block;
import dev.heddle.ir.BlockArgument;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import java.lang.classfile.Label;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Upstream's names. A region's values are numbered before those of the regions inside it, and
 * sibling regions reuse names, except in the generic form.
 */
final class NumberedNames extends ValueNames {
  private final Set<String> taken = new HashSet<>();
  private final List<String> takenOrder = new ArrayList<>();
  private int nextValue;
  private int nextArgument;
  private int nextSuffix;

  NumberedNames(PrintOptions options) {
    super(options);
  }

  @Override
  void nameAll(Operation root) {
    nameResults(root);
    nameRegions(root);
  }

  /** Upstream numbers sibling regions from last to first, which shows in the generic form. */
  private void nameRegions(Operation op) {
    for (int i = op.regionCount() - 1; i >= 0; i--) {
      int outerValue = nextValue;
      int outerArgument = nextArgument;
      int outerSuffix = nextSuffix;
      int outerTaken = takenOrder.size();
      nameRegion(op.region(i).blocks());
      while (takenOrder.size() > outerTaken) {
        taken.remove(takenOrder.removeLast());
      }
      if (!options.generic()) {
        nextValue = outerValue;
        nextArgument = outerArgument;
        nextSuffix = outerSuffix;
      }
    }
  }

  private void nameRegion(List<Block> blocks) {
    List<Operation> holders = new ArrayList<>();
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      if (i > 0) {
        labels.put(block, new Label("^bb" + i, i));
      }
      for (Value argument : block.arguments()) {
        String hint = argumentHint((BlockArgument) argument);
        values.put(
            argument, claim(argument, hint == null && i == 0 ? "arg" + nextArgument++ : hint));
      }
      for (Operation op = block.first(); op != null; op = op.next()) {
        nameResults(op);
        if (op.regionCount() > 0) {
          holders.add(op);
        }
      }
    }
    boolean untouched = !options.generic() && nextValue == 0 && taken.isEmpty();
    while (!holders.isEmpty()) {
      Operation op = holders.removeLast();
      if (untouched && standsAlone(op)) {
        separate.add(op);
      } else {
        nameRegions(op);
      }
    }
  }

  @Override
  Name claim(Value value, @Nullable String hint) {
    if (hint == null || hint.isEmpty()) {
      return new Name(null, nextValue++, 0, 1);
    }
    String name = hint;
    while (!taken.add(name)) {
      name = hint + "_" + nextSuffix++;
    }
    takenOrder.add(name);
    return Name.of(name);
  }
}
