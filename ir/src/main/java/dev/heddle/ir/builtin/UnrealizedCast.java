package dev.heddle.ir.builtin;

import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import java.util.List;

/** Stands for a conversion between types that a later lowering has to remove. */
@Op(
    name = "unrealized_conversion_cast",
    format = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict")
public abstract class UnrealizedCast extends Operation implements Pure, Foldable {
  @Operand
  public abstract List<Value> inputs();

  @Result
  public abstract List<Value> outputs();

  @Override
  protected void verify() {
    require(resultCount() > 0, "needs at least one result");
  }

  @Override
  public boolean fold(Folder folder) {
    List<Value> originals = inputs();
    if (!Value.typesOf(originals).equals(resultTypes())
        && operandCount() > 0
        && operand(0).definer() instanceof UnrealizedCast earlier
        && earlier.outputs().equals(originals)) {
      originals = earlier.inputs();
    }
    if (!Value.typesOf(originals).equals(resultTypes())) {
      return false;
    }
    originals.forEach(folder::to);
    return true;
  }
}
