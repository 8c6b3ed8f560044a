package dev.heddle.dialects.async;

import dev.heddle.ir.type.DialectType;

/** The type of a set of tokens and values that are awaited together. */
public final class GroupType extends DialectType {
  public static final GroupType GROUP = new GroupType();

  private GroupType() {
    super("async", "group");
  }
}
