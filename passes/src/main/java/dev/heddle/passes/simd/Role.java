package dev.heddle.passes.simd;

import dev.heddle.dialects.arith.Constant;
import dev.heddle.dialects.memref.AllocaScope;
import dev.heddle.dialects.memref.IndexedAccess;
import dev.heddle.dialects.scf.ExecuteRegion;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.If;
import dev.heddle.dialects.scf.IndexSwitch;
import dev.heddle.dialects.scf.While;
import dev.heddle.dialects.ub.Poison;
import dev.heddle.dialects.vector.Broadcast;
import dev.heddle.dialects.vector.ConstantMask;
import dev.heddle.dialects.vector.CreateMask;
import dev.heddle.dialects.vector.DirectAccess;
import dev.heddle.dialects.vector.Extract;
import dev.heddle.dialects.vector.FromElements;
import dev.heddle.dialects.vector.Insert;
import dev.heddle.dialects.vector.Reduction;
import dev.heddle.dialects.vector.ShapeCast;
import dev.heddle.dialects.vector.Shuffle;
import dev.heddle.dialects.vector.Step;
import dev.heddle.dialects.vector.StridedSlice;
import dev.heddle.dialects.vector.ToElements;
import dev.heddle.dialects.vector.Vector;
import dev.heddle.dialects.vector.VectorBitcast;
import dev.heddle.dialects.vector.VectorFma;
import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.DenseElementsAttr;
import dev.heddle.ir.trait.BranchLike;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an op does with the vectors among its operands, results and block arguments. */
enum Role {
  /** It makes, takes apart or computes with them. */
  COMPUTES,
  /** It passes them along the edges of control flow, where one value may become many. */
  FORWARDS,
  /** It calls, returns or publishes them, so each must stay one value. */
  EXPORTS;

  private static final int MAX_LANES = 1 << 24;

  static Role of(Operation op) {
    if (op instanceof BranchLike || isStructured(op instanceof Terminator ? op.parent() : op)) {
      return FORWARDS;
    }
    boolean computes =
        op instanceof Elementwise
            || op instanceof ConstantLike
            || op instanceof Poison
            || op.info().dialect() instanceof Vector;
    return computes && !vectorsOf(op).isEmpty() ? COMPUTES : EXPORTS;
  }

  private static boolean isStructured(@Nullable Operation op) {
    return op instanceof For
        || op instanceof If
        || op instanceof While
        || op instanceof IndexSwitch
        || op instanceof ExecuteRegion
        || op instanceof AllocaScope;
  }

  /** Returns the operands and then the results that are vectors. */
  static List<Value> vectorsOf(Operation op) {
    List<Value> vectors = new ArrayList<>(0);
    for (int i = 0; i < op.operandCount() + op.resultCount(); i++) {
      Value value = i < op.operandCount() ? op.operand(i) : op.result(i - op.operandCount());
      if (value.type() instanceof VectorType) {
        vectors.add(value);
      }
    }
    return vectors;
  }

  /** Refuses an op on vectors that earlier passes should have removed. */
  static void verify(Operation op) {
    List<Value> vectors = vectorsOf(op);
    if (vectors.isEmpty()) {
      return;
    }
    boolean rows = true;
    for (Value vector : vectors) {
      VectorType type = vector.type(VectorType.class);
      op.require(
          !type.isScalable() && type.elementType().isIntOrIndexOrFloat(),
          "can run only on vectors of a fixed number of integers or floats");
      op.require(
          type.elementCount() <= MAX_LANES,
          "can run only on vectors of up to " + MAX_LANES + " elements");
      rows &= type.rank() == 1;
    }
    op.require(
        !(op instanceof Constant constant) || constant.value() instanceof DenseElementsAttr,
        "can run only if it lists its elements with 'dense'");
    op.require(isSimple(op, rows), "must be lowered before vectors are legalized");
  }

  private static boolean isSimple(Operation op, boolean rows) {
    return switch (op) {
      case DirectAccess access ->
          rows
              && access.base().type() instanceof MemRefType memref
              && memref.rank() > 0
              && !(memref.elementType() instanceof VectorType);
      case Step _, CreateMask _, ConstantMask _, Shuffle _, StridedSlice _, Reduction _ -> rows;
      case Broadcast broadcast -> !(broadcast.source().type() instanceof VectorType);
      case Extract _,
          Insert _,
          FromElements _,
          ToElements _,
          ShapeCast _,
          VectorBitcast _,
          VectorFma _ ->
          true;
      default -> !(op instanceof IndexedAccess || op.info().dialect() instanceof Vector);
    };
  }
}
