package dev.heddle.ir.text;

import dev.heddle.ir.Block;
import dev.heddle.ir.BlockArgument;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the names under which values and blocks are printed. A region's values are numbered
 * before those of the regions inside it, and sibling regions reuse names, except in the generic
 * form.
 */
final class ValueNames {
  private final Map<Value, String> values = new IdentityHashMap<>();
  private final Map<Block, Integer> blocks = new IdentityHashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final List<String> takenOrder = new ArrayList<>();
  private final boolean generic;
  private int nextValue;
  private int nextArgument;
  private int nextSuffix;

  ValueNames(Operation root, boolean generic) {
    this.generic = generic;
    nameResults(root);
    nameRegions(root);
  }

  /** Returns the name as it is used: a member of a result group ends in {@code #n}. */
  String of(Value value) {
    return values.getOrDefault(value, "<<UNKNOWN SSA VALUE>>");
  }

  int of(Block block) {
    return blocks.getOrDefault(block, -1);
  }

  /** Upstream numbers sibling regions from last to first, which shows in the generic form. */
  private void nameRegions(Operation op) {
    for (int i = op.regionCount() - 1; i >= 0; i--) {
      nameRegion(op, op.region(i));
    }
  }

  private void nameRegion(Operation owner, Region region) {
    int outerValue = nextValue;
    int outerArgument = nextArgument;
    int outerSuffix = nextSuffix;
    int outerTaken = takenOrder.size();
    List<Block> all = region.blocks();
    for (int i = 0; i < all.size(); i++) {
      blocks.put(all.get(i), i);
      for (Value argument : all.get(i).arguments()) {
        values.put(argument, argumentName(owner, (BlockArgument) argument));
      }
      for (Operation op : all.get(i)) {
        nameResults(op);
      }
    }
    for (Block block : all.reversed()) {
      for (Operation op = block.last(); op != null; op = op.previous()) {
        nameRegions(op);
      }
    }
    while (takenOrder.size() > outerTaken) {
      taken.remove(takenOrder.removeLast());
    }
    if (!generic) {
      nextValue = outerValue;
      nextArgument = outerArgument;
      nextSuffix = outerSuffix;
    }
  }

  private String argumentName(Operation owner, BlockArgument argument) {
    String hint =
        !generic && owner instanceof NamesValues names ? names.argumentName(argument) : null;
    return claim(hint == null && argument.block().isEntry() ? "arg" + nextArgument++ : hint);
  }

  private void nameResults(Operation op) {
    int start = 0;
    while (start < op.resultCount()) {
      int end = start + 1;
      while (end < op.resultCount() && hint(op, end) == null) {
        end++;
      }
      String name = claim(hint(op, start));
      for (int i = start; i < end; i++) {
        values.put(op.result(i), end - start == 1 ? name : name + "#" + (i - start));
      }
      start = end;
    }
  }

  private @Nullable String hint(Operation op, int result) {
    return !generic && op instanceof NamesValues names ? names.resultName(result) : null;
  }

  private String claim(@Nullable String hint) {
    if (hint == null || hint.isEmpty()) {
      return "%" + nextValue++;
    }
    String name = hint;
    while (!taken.add(name)) {
      name = hint + "_" + nextSuffix++;
    }
    takenOrder.add(name);
    return "%" + name;
  }
}
