package dev.heddle.ir.type;

import org.jspecify.annotations.Nullable;

/** A reference to a buffer, with or without a rank. */
public abstract sealed class BaseMemRefType extends ShapedType
    permits MemRefType, UnrankedMemRefType {
  private final @Nullable Attribute memorySpace;

  BaseMemRefType(
      long @Nullable [] shape,
      Type element,
      @Nullable MemRefLayout layout,
      @Nullable Attribute memorySpace) {
    super(shape, element, layout, memorySpace);
    this.memorySpace = memorySpace;
  }

  static Type checkedElement(Type element) {
    if (!element.isMemRefElement()) {
      throw new IllegalArgumentException("a memref cannot hold elements of type '" + element + "'");
    }
    return element;
  }

  static @Nullable Attribute withoutDefault(@Nullable Attribute memorySpace) {
    return memorySpace == null || memorySpace.isDefaultMemorySpace() ? null : memorySpace;
  }

  /** The memory space, or null for the default one. */
  public final @Nullable Attribute memorySpace() {
    return memorySpace;
  }

  final void print(TextSink out, @Nullable MemRefLayout layout) {
    printShapeAndElement(out.text("memref<"));
    if (layout != null) {
      out.text(", ").attribute(layout);
    }
    if (memorySpace != null) {
      out.text(", ").compactAttribute(memorySpace);
    }
    out.text('>');
  }
}
