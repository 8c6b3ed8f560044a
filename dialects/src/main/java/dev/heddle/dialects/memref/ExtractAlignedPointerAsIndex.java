package dev.heddle.dialects.memref;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.BaseMemRefType;
import dev.heddle.ir.type.IndexType;

/** Returns the address of a memref's buffer. */
@Op(
    name = "extract_aligned_pointer_as_index",
    format = "$source `:` type($source) `->` type($result) attr-dict")
public abstract class ExtractAlignedPointerAsIndex extends Operation implements Pure, NamesValues {
  @Operand(BaseMemRefType.class)
  public abstract Value source();

  @Result(IndexType.class)
  public abstract Value result();

  @Override
  public String resultName(int index) {
    return "intptr";
  }
}
