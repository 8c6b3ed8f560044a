package dev.heddle.dialects.memref;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Operation;
import java.util.Optional;

/** An operation that may ask for, or promise, an address that is a multiple of some bytes. */
public interface Aligned extends OpInterface {
  Optional<Long> alignment();

  static void verify(Aligned aligned) {
    verifyAlignment(aligned.op(), aligned.alignment().orElse(1L));
  }

  static void verifyAlignment(Operation op, long bytes) {
    op.require(bytes > 0 && Long.bitCount(bytes) == 1, "needs an alignment that is a power of two");
  }
}
