package dev.heddle.dialects.memref;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Operation;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.type.IntegerType;

/** An operation that carries a {@link PrefetchHint}. */
public interface Prefetching extends OpInterface {
  IntegerAttr isWrite();

  /** From 0, for data that is used once, to 3, for data that should stay in the cache. */
  long localityHint();

  IntegerAttr isDataCache();

  static void verify(Prefetching prefetch) {
    Operation op = prefetch.op();
    op.require(
        prefetch.isWrite().type() == IntegerType.I1
            && prefetch.isDataCache().type() == IntegerType.I1,
        "needs attributes 'isWrite' and 'isDataCache' to be true or false");
    op.require(
        prefetch.localityHint() >= 0 && prefetch.localityHint() <= 3,
        "needs a locality from 0 to 3");
  }
}
