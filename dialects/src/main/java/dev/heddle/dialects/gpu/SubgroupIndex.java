package dev.heddle.dialects.gpu;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;
import java.util.Optional;

/** An op that tells how the threads of a block are divided into subgroups. */
@Family(format = "(`upper_bound` $upperBound^)? attr-dict `:` type($result)")
public abstract class SubgroupIndex extends Operation implements Pure {
  /** What the matching size is promised not to exceed. */
  @Attr(value = "upper_bound", bits = 0)
  public abstract Optional<Long> upperBound();

  @Result(IndexType.class)
  public abstract Value result();

  /** Returns the position of this thread in its subgroup. */
  @Op(name = "lane_id", format = "(`upper_bound` $upperBound^)? attr-dict")
  public abstract static class LaneId extends SubgroupIndex {}

  /** Returns the position of this thread's subgroup in its block. */
  @Op(name = "subgroup_id")
  public abstract static class SubgroupId extends SubgroupIndex {}

  /** Returns the number of threads in a subgroup. */
  @Op(name = "subgroup_size")
  public abstract static class SubgroupSize extends SubgroupIndex {}

  /** Returns the number of subgroups in a block. */
  @Op(name = "num_subgroups")
  public abstract static class NumSubgroups extends SubgroupIndex {}
}
