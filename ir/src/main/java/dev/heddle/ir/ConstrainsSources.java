package dev.heddle.ir;

import java.util.Map;

/** An operation with rules about how its operands are computed. */
public interface ConstrainsSources extends OpInterface {
  /**
   * Checks those rules, once the operations that define the operands are known to be valid.
   *
   * @param memo shared by these checks throughout one isolated operation, so that none of them has
   *     to follow a chain of definitions that another has followed
   */
  void verifySources(Map<Object, Object> memo);
}
