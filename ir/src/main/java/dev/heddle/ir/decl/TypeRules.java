package dev.heddle.ir.decl;

import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.Type;

/** The rules by which one member's type may follow from another's in any declaration. */
public final class TypeRules {
  private TypeRules() {}

  /** The element type of a vector, tensor or memref. */
  public static Type element(Type shaped) {
    return shaped instanceof ShapedType container ? container.elementType() : shaped;
  }

  /** An i1 in the same shape. */
  public static Type mask(Type type) {
    return type.withElement(IntegerType.I1);
  }
}
