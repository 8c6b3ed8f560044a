package dev.heddle.dialects.linalg;

import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.rewrite.Rewriter;
import java.util.List;
import java.util.Optional;

/** Copies its input to its output element by element, converting each to the output's type. */
@Op(name = "copy")
public abstract class LinalgCopy extends NamedOp {
  @Attr
  public abstract Optional<ElementCast> cast();

  @Override
  int inputCount() {
    return 1;
  }

  @Override
  Value compute(Builder builder, List<Value> inputs, Value output) {
    return inputs.getFirst();
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    if (inputs().equals(outputs())) {
      return rewriter.replace(this, hasBuffers() ? List.of() : List.copyOf(inputs()));
    }
    return super.canonicalize(rewriter);
  }
}
