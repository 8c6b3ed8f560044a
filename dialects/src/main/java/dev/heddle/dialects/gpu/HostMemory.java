package dev.heddle.dialects.gpu;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.type.UnrankedMemRefType;

/** An op that changes whether the device may use a buffer of the host. */
@Family(format = "$memref attr-dict `:` type($memref)")
public abstract class HostMemory extends Operation {
  @Operand(UnrankedMemRefType.class)
  public abstract Value memref();

  /** Lets the device use a buffer of the host. */
  @Op(name = "host_register")
  public abstract static class Register extends HostMemory {}

  /** Takes a buffer of the host away from the device again. */
  @Op(name = "host_unregister")
  public abstract static class Unregister extends HostMemory {}
}
