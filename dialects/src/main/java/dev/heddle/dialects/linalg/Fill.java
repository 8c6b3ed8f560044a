package dev.heddle.dialects.linalg;

import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.type.Type;
import java.util.List;

/** Sets every element of its output to one value. */
@Op(name = "fill")
public abstract class Fill extends NamedOp {
  @Override
  int inputCount() {
    return 1;
  }

  @Override
  Value compute(Builder builder, List<Value> inputs, Value output) {
    return inputs.getFirst();
  }

  @Override
  protected void verify() {
    super.verify();
    Type element = elementOf(outputs().getFirst());
    if (inputs().getFirst().type() != element) {
      throw error("needs a value of its output's element type, " + element);
    }
  }
}
