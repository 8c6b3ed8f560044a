package dev.heddle.dialects.memref;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.diag.DiagnosticException;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.trait.ViewLike;
import dev.heddle.ir.type.BaseMemRefType;
import dev.heddle.ir.type.MemRefType;

/** An operation whose one result describes the memory of its source anew. */
public abstract class ViewOp extends Operation implements ViewLike, Pure, NamesValues {
  public abstract Value result();

  public final BaseMemRefType sourceType() {
    return source().type(BaseMemRefType.class);
  }

  public final BaseMemRefType resultType() {
    return result().type(BaseMemRefType.class);
  }

  @Override
  public String resultName(int index) {
    return name().substring(name().indexOf('.') + 1);
  }

  static void verifySameElements(Operation op, BaseMemRefType from, BaseMemRefType to) {
    op.require(from.elementType() == to.elementType(), "cannot change the element type");
    op.require(from.memorySpace() == to.memorySpace(), "cannot change the memory space");
  }

  final void verifyResultType(MemRefType implied) {
    if (resultType() != implied) {
      throw wrongResult(implied);
    }
  }

  final DiagnosticException wrongResult(MemRefType implied) {
    return error("produces " + implied + ", not " + resultType());
  }

  /** Takes the source of the view that feeds this one; returns whether that is a change. */
  final boolean skip(ViewLike earlier) {
    if (earlier.source() == source()) {
      return false;
    }
    setOperand(0, earlier.source());
    return true;
  }
}
