package dev.heddle.llvm.convert;

import dev.heddle.ir.Value;
import dev.heddle.ir.type.MemRefType;

/**
 * The memory behind a memref.
 *
 * @param allocated what {@code free} takes
 * @param aligned where offsets count from
 */
public record BufferPointers(Value allocated, Value aligned) {
  /** Reads them from a memref that may be unranked. */
  public static BufferPointers of(LlvmBuilder at, Value memref) {
    return memref.type() instanceof MemRefType
        ? RankedDescriptor.of(at, memref).buffer()
        : UnrankedDescriptor.of(at, memref).buffer();
  }
}
