package dev.heddle.dialects.core;

import dev.heddle.ir.TypeConstraint;
import dev.heddle.ir.attr.EnumAttr;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * The memory spaces of flat memrefs. A flat memref is a whole allocation, seen as one run of
 * scalars without a descriptor. Nothing checks an access to it: that is done beforehand.
 */
public enum Storage implements EnumAttr {
  /** Held as a {@code Buffer}, which may be an array or native memory. */
  BUFFER,
  /** Held as a bare Java array. */
  ARRAY;

  static final String MNEMONIC = "storage";

  /** Returns the storage of a flat memref type, and null for any other type. */
  public static @Nullable Storage of(Type type) {
    return type instanceof MemRefType memref && memref.memorySpace() instanceof Storage storage
        ? storage
        : null;
  }

  /** The flat memref type of the given scalars. */
  public MemRefType holding(Type element) {
    return MemRefType.of(new long[] {ShapedType.DYNAMIC}, element, null, this);
  }

  @Override
  public String dialectName() {
    return "core";
  }

  @Override
  public String mnemonic() {
    return MNEMONIC;
  }

  /** A flat memref. */
  public static final class Flat extends TypeConstraint {
    public Flat() {
      super("a memref in a #core.storage space");
    }

    @Override
    public boolean accepts(Type type) {
      return of(type) != null;
    }
  }
}
