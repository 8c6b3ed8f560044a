package dev.heddle.jvm.code;

import dev.heddle.ir.Operation;

/** Writes the bytecode of ops. */
public interface Emitter {
  /**
   * Writes one op. If it has a single result, that is left on the stack; any other op {@linkplain
   * Code#define defines} its results itself.
   */
  void emit(Code code, Operation op);
}
