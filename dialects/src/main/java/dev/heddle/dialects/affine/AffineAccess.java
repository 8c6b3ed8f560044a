package dev.heddle.dialects.affine;

import dev.heddle.dialects.memref.IndexedAccess;
import dev.heddle.dialects.memref.MemrefCast;
import dev.heddle.ir.ConstrainsSources;
import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.Value;
import java.util.Map;

/** An operation that accesses a memref at subscripts that are affine in its operands. */
public interface AffineAccess extends AppliesMap, ConstrainsSources, FoldableInPlace {
  Value memref();

  static void verify(AffineAccess access) {
    IndexedAccess.verifySubscripts(access.op(), access.memref(), access.map().resultCount());
    access.applied().verifyOperandCount(access.op());
  }

  @Override
  default void verifySources(Map<Object, Object> memo) {
    applied().verifyRoles(op(), memo);
  }

  @Override
  default boolean foldInPlace() {
    return MemrefCast.bypass(op(), op().operands().indexOf(memref()));
  }
}
