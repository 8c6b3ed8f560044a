package dev.heddle.ir.text;

import dev.heddle.ir.BlockArgument;
import dev.heddle.ir.OpInterface;
import org.jspecify.annotations.Nullable;

/** An operation that suggests names for its results, or for the arguments of its blocks. */
public interface NamesValues extends OpInterface {
  /** A named result starts a new group, which the unnamed ones after it join. */
  default @Nullable String resultName(int index) {
    return null;
  }

  default @Nullable String argumentName(BlockArgument argument) {
    return null;
  }
}
