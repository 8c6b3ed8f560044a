package dev.heddle.ir.text;

import dev.heddle.ir.Block;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The labels of the blocks of the region that is being parsed. */
final class BlockLabels {
  private final Map<String, Block> blocks = new HashMap<>();

  /** Where each label that has no block yet was first used. */
  private final Map<String, Integer> undefined = new LinkedHashMap<>();

  Block use(String label, int offset) {
    Block block = blocks.get(label);
    if (block == null) {
      block = new Block();
      block.setName(label);
      blocks.put(label, block);
      undefined.put(label, offset);
    }
    return block;
  }

  Block define(String label, int offset, TokenParser parser) {
    Block block = use(label, offset);
    if (undefined.remove(label) == null) {
      throw parser.error(offset, "block " + label + " is defined twice");
    }
    return block;
  }

  void requireAllDefined(TokenParser parser) {
    if (!undefined.isEmpty()) {
      Map.Entry<String, Integer> first = undefined.entrySet().iterator().next();
      throw parser.error(first.getValue(), "this region has no block " + first.getKey());
    }
  }
}
