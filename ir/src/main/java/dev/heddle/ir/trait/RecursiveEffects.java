package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;

/** An operation whose effects include, and unless it lists more are, those of its regions. */
public interface RecursiveEffects extends OpInterface {
  /** Whether it always comes to an end, and so is speculatable when all inside it is. */
  default boolean isSpeculatableIfRegionsAre() {
    return false;
  }
}
