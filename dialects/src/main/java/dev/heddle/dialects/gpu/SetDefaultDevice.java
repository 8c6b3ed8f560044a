package dev.heddle.dialects.gpu;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;

/** Chooses the device on which the following ops run. */
@Op(name = "set_default_device", format = "attr-dict $device")
public abstract class SetDefaultDevice extends Operation {
  @Operand(Int32.class)
  public abstract Value device();
}
