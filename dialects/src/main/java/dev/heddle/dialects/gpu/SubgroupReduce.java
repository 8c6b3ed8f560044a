package dev.heddle.dialects.gpu;

import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Rewriter;
import java.util.Optional;

/** Combines a value across a subgroup, or across each cluster of its lanes. */
@Op(
    name = "subgroup_reduce",
    format =
        "$kind $value (`uniform` $uniform^)?"
            + " (`cluster` `(` `size` `=` $clusterSize^ (`,` `stride` `=` $clusterStride^)? `)`)?"
            + " attr-dict `:` functional-type($value, $result)")
public abstract class SubgroupReduce extends LaneExchange implements Foldable {
  @Operand(LaneData.class)
  public abstract Value value();

  @Attr("op")
  public abstract ReductionKind kind();

  /** Whether either all lanes or none reach this op. */
  @Attr
  public abstract boolean uniform();

  @Attr(value = "cluster_size", bits = 32)
  public abstract Optional<Long> clusterSize();

  /** The distance between the lanes of one cluster. */
  @Attr(value = "cluster_stride", bits = 32, orElse = "1")
  public abstract long clusterStride();

  @Result(type = "value")
  public abstract Value result();

  @Override
  protected void verify() {
    kind().verifyApplies(this, value().type());
    requirePowerOfTwo(clusterSize().orElse(1L), "cluster size");
    requirePowerOfTwo(clusterStride(), "cluster stride");
    require(clusterStride() == 1 || clusterSize().isPresent(), "has a cluster stride, but no size");
  }

  @Override
  public boolean fold(Folder folder) {
    return clusterSize().orElse(0L) == 1 && folder.to(value());
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return markUniform(rewriter);
  }
}
