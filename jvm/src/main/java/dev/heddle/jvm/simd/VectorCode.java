package dev.heddle.jvm.simd;

import dev.heddle.dialects.arith.Constant;
import dev.heddle.dialects.vector.Print;
import dev.heddle.dialects.vector.Vector;
import dev.heddle.ir.Operation;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.type.VectorType;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Emitter;
import org.jspecify.annotations.Nullable;

/** Writes the ops of one function that {@link LegalizeVectors} has left on vectors. */
public final class VectorCode implements Emitter {
  private @Nullable Registers registers;

  public VectorCode() {}

  VectorCode(Registers registers) {
    this.registers = registers;
  }

  /** Whether an op computes with vectors, rather than passing them on. */
  public static boolean takes(Operation op) {
    return op.info().dialect() instanceof Vector
        ? !(op instanceof Print)
        : op.resultCount() == 1
            && op.result(0).type() instanceof VectorType
            && (op instanceof Elementwise || op instanceof Constant);
  }

  @Override
  public void emit(Code code, Operation op) {
    if (registers == null) {
      registers = new Registers(op.block().region().owner());
    }
    switch (op) {
      case Elementwise _ -> new LanewiseCode(code, registers).emit(op);
      case Constant constant ->
          VectorConstants.push(code, constant, registers.speciesOf(constant.result()));
      default -> new MoveCode(code, registers).emit(op);
    }
  }
}
