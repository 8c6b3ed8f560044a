package dev.heddle.ir.attr;

import dev.heddle.ir.type.ShapedType;

/** A constant of a shaped type. */
public interface ElementsAttr extends TypedAttr {
  @Override
  ShapedType type();
}
