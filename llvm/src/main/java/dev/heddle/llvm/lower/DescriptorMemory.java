package dev.heddle.llvm.lower;

import dev.heddle.dialects.llvm.Llvm;
import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.llvm.convert.LlvmBuilder;
import dev.heddle.llvm.convert.UnrankedDescriptor;

/**
 * Where the descriptor behind an unranked memref lives. That is the stack, unless there are tasks:
 * one may outlive the function that made the descriptor, and its own frame has a fixed size.
 */
record DescriptorMemory(Escapes escapes) {
  /** Gives an unranked memref the ranked descriptor that it stands for. */
  Value hold(LlvmBuilder at, Value unranked, Value descriptor) {
    if (escapes.isConfined(unranked)) {
      return at.spill(descriptor);
    }
    Value memory =
        escapes.hasTasks()
            ? at.malloc(at.sizeOf(descriptor.type()))
            : Llvm.alloca(at.builder(), PointerType.PTR, at.index(1), descriptor.type());
    Llvm.store(at.builder(), descriptor, memory);
    return memory;
  }

  Value reserve(LlvmBuilder at, Value bytes) {
    return escapes.hasTasks()
        ? at.malloc(bytes)
        : Llvm.alloca(at.builder(), PointerType.PTR, bytes, IntegerType.I8, Long.BYTES, false);
  }

  /** Takes over the descriptor that a callee has put on the heap. */
  UnrankedDescriptor adopt(UnrankedDescriptor returned) {
    if (escapes.hasTasks()) {
      return returned;
    }
    UnrankedDescriptor own = returned.copyTo(reserve(returned.at(), returned.bytes()));
    returned.at().free(returned.pointer());
    return own;
  }
}
