package dev.heddle.ir.type;

import org.jspecify.annotations.Nullable;

/** A memref whose rank is known only at run time. */
public final class UnrankedMemRefType extends BaseMemRefType {
  private UnrankedMemRefType(Type element, @Nullable Attribute memorySpace) {
    super(null, element, null, memorySpace);
  }

  public static UnrankedMemRefType of(Type element) {
    return of(element, null);
  }

  public static UnrankedMemRefType of(Type element, @Nullable Attribute memorySpace) {
    return unique(new UnrankedMemRefType(checkedElement(element), withoutDefault(memorySpace)));
  }

  @Override
  public UnrankedMemRefType withElementType(Type element) {
    return of(element, memorySpace());
  }

  @Override
  public void print(TextSink out) {
    print(out, null);
  }
}
