package dev.heddle.ir.text;

import dev.heddle.ir.Block;
import dev.heddle.ir.BlockArgument;
import dev.heddle.ir.OpResult;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import java.lang.classfile.Label;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The author's names. They are given out in the order in which a parser meets them, so a name
 * changes only where a pass has brought two values that bear it into one scope.
 */
final class KeptNames extends ValueNames {
  /** The names that made-up ones must avoid. */
  private final Set<String> authored = new HashSet<>();

  /** The region of the latest value to bear each name, which is taken while that region is open. */
  private final Map<String, Region> holders = new HashMap<>();

  private final Set<Region> open = new HashSet<>();
  private int nextNumber;
  private int nextArgument;
  private int nextSuffix;

  KeptNames(PrintOptions options) {
    super(options);
  }

  @Override
  void nameAll(Operation root) {
    collectAuthored(root);
    nameRegions(root);
    if (root.isAttached()) {
      nameResults(root);
    }
  }

  private void collectAuthored(Operation owner) {
    for (Region region : owner.regions()) {
      for (Block block : region.blocks()) {
        reserve(block.arguments());
        for (Operation op : block) {
          reserve(op.results());
          if (!standsAlone(op)) {
            collectAuthored(op);
          }
        }
      }
    }
  }

  private void reserve(List<Value> named) {
    for (Value value : named) {
      if (value.name() != null) {
        authored.add(value.name());
      }
    }
  }

  private void nameRegions(Operation owner) {
    for (Region region : owner.regions()) {
      open.add(region);
      List<Block> blocks = region.blocks();
      label(blocks);
      for (Block block : blocks) {
        nameBlock(block);
      }
      open.remove(region);
    }
  }

  /** An op's results come into scope after its regions, unless something uses them earlier. */
  private void nameBlock(Block block) {
    block.arguments().forEach(this::name);
    for (Operation op : block) {
      op.operands().forEach(this::name);
      if (standsAlone(op) && holders.isEmpty() && authored.isEmpty()) {
        separate.add(op);
      } else {
        if (standsAlone(op)) {
          collectAuthored(op);
        }
        nameRegions(op);
      }
      op.results().forEach(this::name);
    }
  }

  private void name(Value value) {
    if (values.containsKey(value)) {
      return;
    }
    if (value instanceof BlockArgument argument) {
      String hint = argumentHint(argument);
      boolean numbered = hint == null && argument.name() == null && argument.block().isEntry();
      values.put(argument, claim(argument, numbered ? argumentName() : hint));
    } else {
      nameResults(((OpResult) value).definer());
    }
  }

  private String argumentName() {
    while (authored.contains("%arg" + nextArgument)) {
      nextArgument++;
    }
    return "arg" + nextArgument++;
  }

  @Override
  boolean continuesGroup(Operation op, int result) {
    String name = op.result(result).name();
    return Objects.equals(name, op.result(result - 1).name())
        && (name != null || super.continuesGroup(op, result));
  }

  @Override
  Name claim(Value value, @Nullable String hint) {
    String own = value.name();
    String stem =
        own != null ? own : hint == null || hint.isEmpty() ? "%" + nextNumber++ : "%" + hint;
    String name = stem;
    while (open.contains(holders.get(name)) || (!name.equals(own) && authored.contains(name))) {
      name = Character.isDigit(stem.charAt(1)) ? "%" + nextNumber++ : stem + "_" + nextSuffix++;
    }
    holders.put(name, value.block().region());
    return Name.of(name.substring(1));
  }

  private void label(List<Block> blocks) {
    Map<String, Block> owners = new HashMap<>();
    for (Block block : blocks) {
      if (block.name() != null) {
        owners.putIfAbsent(block.name(), block);
      }
    }
    int next = 0;
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      String own = block.name();
      String stem = own == null || Character.isDigit(own.charAt(1)) ? "^bb" : own + "_";
      String name = own == null ? stem + i : own;
      while (owners.computeIfAbsent(name, _ -> block) != block) {
        name = stem + next++;
      }
      labels.put(block, new Label(name, i));
    }
  }
}
