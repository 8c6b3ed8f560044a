package dev.heddle.dialects.gpu;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.MemRefType;

/** Returns the bytes of workgroup memory whose number the launch chose. */
@Op(name = "dynamic_shared_memory", format = "attr-dict `:` type($memref)")
public abstract class DynamicSharedMemory extends Operation implements Pure {
  @Result(MemRefType.class)
  public abstract Value memref();

  @Override
  protected void verify() {
    MemRefType type = memref().type(MemRefType.class);
    require(
        type.rank() == 1
            && type.isDynamicDim(0)
            && type.elementType() == IntegerType.I8
            && type.memorySpace() == AddressSpace.WORKGROUP,
        "must return a memref<?xi8, #gpu.address_space<workgroup>>");
  }
}
