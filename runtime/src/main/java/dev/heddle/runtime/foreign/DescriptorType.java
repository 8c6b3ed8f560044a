package dev.heddle.runtime.foreign;

import dev.heddle.runtime.memory.MemRef;

/** A memref of numbers, in any strided layout. */
public record DescriptorType(ScalarType element, int rank) implements ExternalType {
  private static final int UNRANKED = -1;

  public static DescriptorType unranked(ScalarType element) {
    return new DescriptorType(element, UNRANKED);
  }

  public boolean isRanked() {
    return rank != UNRANKED;
  }

  @Override
  public Class<?> javaType() {
    return MemRef.class;
  }

  @Override
  public boolean isHeldLike(ExternalType other) {
    return other instanceof DescriptorType memref
        && rank == memref.rank
        && element.isHeldLike(memref.element);
  }

  @Override
  public String toString() {
    return "memref<" + (isRanked() ? "?x".repeat(rank) : "*x") + element + ">";
  }
}
