package dev.heddle.dialects.vector;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.memref.MemrefCast;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.rewrite.Rewriter;
import java.util.Arrays;
import java.util.List;

/** The folds and rewrites of transfers. */
final class TransferRewrites {
  /** Keeps the work on many reads from one long chain of writes linear. */
  private static final int MAX_WRITES_SKIPPED = 256;

  private TransferRewrites() {}

  /** Makes the changes that leave the op in its place, which also suit a masked one. */
  static boolean tighten(Transfer transfer) {
    Operation op = transfer.op();
    // The bounds come first, since a cast may tell a size that its source does not.
    ArrayAttr inBounds = IntegerLists.of(provenInBounds(transfer));
    boolean changed = inBounds != transfer.inBoundsList();
    op.setAttribute("in_bounds", inBounds);
    if (transfer.mask().isPresent() && KnownVectors.isAllTrue(transfer.mask().get())) {
      op.setOperandGroup(op.info().member("mask").index(), List.of());
      changed = true;
    }
    return MemrefCast.bypassAll(op) || changed;
  }

  private static boolean[] provenInBounds(Transfer op) {
    boolean[] proven = new boolean[op.transferRank()];
    boolean all = true;
    for (int i = 0; i < proven.length; i++) {
      int dim = op.sourceDim(i);
      proven[i] =
          op.isInBounds(i)
              || (dim != Transfer.BROADCAST
                  && !op.baseType().isDynamicDim(dim)
                  && !op.vectorType().isScalableDim(i)
                  && Arith.intValue(op.indices().get(dim)) instanceof Long start
                  && start >= 0
                  && start <= op.baseType().dim(dim) - op.vectorType().dim(i));
      all &= proven[i] || dim == Transfer.BROADCAST;
    }
    if (all) {
      Arrays.fill(proven, true);
    }
    return proven;
  }

  /** A read from a tensor gives what was last written to the same place. */
  static boolean forward(TransferRead read, Folder folder) {
    Value tensor = read.base();
    for (int i = 0;
        i < MAX_WRITES_SKIPPED && tensor.definer() instanceof TransferWrite write;
        i++) {
      if (isComplete(read) && isComplete(write) && coincide(read, write)) {
        return folder.to(write.value());
      }
      if (!areDisjoint(read, write)) {
        break;
      }
      tensor = write.base();
    }
    return false;
  }

  /** Writing back what was read leaves a tensor as it was, and writing all of one copies it. */
  static boolean writeBack(TransferWrite write, Folder folder) {
    return write.result().isPresent()
        && write.value().definer() instanceof TransferRead read
        && isUnmasked(read)
        && isUnmasked(write)
        && coincide(read, write)
        && read.baseType() == write.baseType()
        && (read.base() == write.base()
            || (isComplete(write)
                && write.baseType().hasSameShape(write.vectorType())
                && write.permutationMap().isIdentity()))
        && folder.to(read.base());
  }

  /** Skips an earlier write to a tensor that this one overwrites before anything reads it. */
  static boolean skipOverwritten(TransferWrite write, Rewriter rewriter) {
    TransferWrite later = write;
    for (int i = 0;
        i < MAX_WRITES_SKIPPED
            && later.base().definer() instanceof TransferWrite earlier
            && earlier != write;
        i++) {
      if (!write.isMasked() && write.mask().equals(earlier.mask()) && coincide(write, earlier)) {
        later.setOperand(1, earlier.base());
        if (!earlier.hasUsedResults()) {
          rewriter.erase(earlier);
        }
        return rewriter.modified(later);
      }
      if (!areDisjoint(write, earlier) || !later.base().hasOneUse()) {
        break;
      }
      later = earlier;
    }
    return false;
  }

  private static boolean isUnmasked(Transfer op) {
    return op.mask().isEmpty() && !op.isMasked();
  }

  /** Whether every lane is accessed. */
  private static boolean isComplete(Transfer op) {
    return isUnmasked(op) && !op.inBoundsList().elements().contains(IntegerAttr.FALSE);
  }

  private static boolean coincide(Transfer first, Transfer second) {
    return first.vectorType() == second.vectorType()
        && first.permutationMap() == second.permutationMap()
        && first.indices().equals(second.indices());
  }

  private static boolean areDisjoint(Transfer first, Transfer second) {
    for (int dim = 0; dim < first.indices().size(); dim++) {
      if (Arith.intValue(first.indices().get(dim)) instanceof Long left
          && Arith.intValue(second.indices().get(dim)) instanceof Long right
          && Math.min(left, right) >= 0
          && (right - left >= extent(first, dim) || left - right >= extent(second, dim))) {
        return true;
      }
    }
    return false;
  }

  /** Returns a bound on how many elements a transfer spans in a dimension of its base. */
  private static long extent(Transfer op, int dim) {
    for (int i = 0; i < op.transferRank(); i++) {
      if (op.sourceDim(i) == dim) {
        return op.vectorType().isScalableDim(i) ? Long.MAX_VALUE : op.vectorType().dim(i);
      }
    }
    return 1;
  }
}
