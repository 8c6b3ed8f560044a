package dev.heddle.dialects.vector;

import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.VectorType;
import java.util.Collections;
import java.util.List;

/** Returns all elements of a vector in row-major order. */
@Op(
    name = "to_elements",
    format =
        "$source attr-dict `:` type($source) `` custom<ElementTypes>(type($source),"
            + " type($elements))")
public abstract class ToElements extends Operation implements Pure, Foldable {
  @Operand(VectorType.class)
  public abstract Value source();

  @Result
  public abstract List<Value> elements();

  @Override
  protected void verify() {
    ElementTypes.verify(this, source(), elements());
  }

  @Override
  public boolean fold(Folder folder) {
    List<Value> known =
        source().definer() instanceof FromElements list
            ? list.elements()
            : KnownVectors.splatted(source()) instanceof Value scalar
                ? Collections.nCopies(resultCount(), scalar)
                : List.of();
    known.forEach(folder::to);
    return !known.isEmpty();
  }
}
