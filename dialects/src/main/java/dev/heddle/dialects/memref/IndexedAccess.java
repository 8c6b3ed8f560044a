package dev.heddle.dialects.memref;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.ShapedType;
import java.util.List;

/** An operation that reads or writes a memref at, or starting from, a list of subscripts. */
public interface IndexedAccess extends OpInterface {
  /** What is accessed. Only a vector transfer may have a tensor here. */
  Value memref();

  List<Value> indices();

  /** Points the access at another memref. The subscripts are the operands that follow it. */
  default void retarget(Value memref, List<Value> indices) {
    int group = 0;
    while (!op().operandGroup(group).equals(List.of(memref()))) {
      group++;
    }
    op().setOperand(op().operandGroupStart(group), memref);
    op().setOperandGroup(group + 1, indices);
  }

  static void verify(IndexedAccess access) {
    verifySubscripts(access.op(), access.memref(), access.indices().size());
  }

  /** Checks that {@code count} subscripts suit the rank of a memref. */
  static void verifySubscripts(Operation op, Value memref, int count) {
    if (memref.type() instanceof ShapedType type && type.hasRank() && type.rank() != count) {
      throw op.error("has " + count + " subscripts, but " + type + " takes " + type.rank());
    }
  }
}
