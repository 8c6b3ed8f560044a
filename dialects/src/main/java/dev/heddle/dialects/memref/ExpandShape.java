package dev.heddle.dialects.memref;

import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.ShapedType;
import java.util.List;

/** Views a memref with some of its dimensions split into several. */
@Op(
    name = "expand_shape",
    format =
        """
        $source $groups `output_shape` custom<DynamicIndexList>($dynamicSizes, $staticSizes)
        attr-dict `:` type($source) `into` type($result)\
        """)
public abstract class ExpandShape extends ReassociatingOp {
  @Operand(IndexType.class)
  public abstract List<Value> dynamicSizes();

  @Attr("static_output_shape")
  public abstract long[] staticSizes();

  /** The size of every dimension of the result. */
  public MixedIndices sizes() {
    return MixedIndices.of(staticSizes(), dynamicSizes());
  }

  @Override
  protected void verify() {
    verifyShapes(sourceType(), resultType());
    long[] shape = resultType().shape();
    verifyResultType(reassociation().expand(source().type(MemRefType.class), shape));
    long[] given = staticSizes();
    require(given.length == shape.length, "needs an output size for each dimension of its result");
    MixedIndices.verify(this, "sizes", given, dynamicSizes());
    for (int i = 0; i < shape.length; i++) {
      require(
          shape[i] == ShapedType.DYNAMIC || shape[i] == given[i],
          "needs an output shape that matches its result type");
    }
  }
}
