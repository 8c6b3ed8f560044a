package dev.heddle.dialects.gpu;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;
import java.util.Optional;

/** An op that tells, for one dimension, where a thread is in the grid or how large that is. */
@Family(format = "$dimension (`upper_bound` $upperBound^)? attr-dict")
public abstract class GridIndex extends Operation implements Pure, NamesValues {
  @Attr
  public abstract Dimension dimension();

  /** What the matching size is promised not to exceed. */
  @Attr(value = "upper_bound", bits = 0)
  public abstract Optional<Long> upperBound();

  @Result(IndexType.class)
  public abstract Value result();

  @Override
  public final String resultName(int index) {
    return name().substring("gpu.".length()) + "_" + dimension().keyword();
  }

  /** Returns the position of this thread in its block. */
  @Op(name = "thread_id")
  public abstract static class ThreadId extends GridIndex {}

  /** Returns the number of threads in a block. */
  @Op(name = "block_dim")
  public abstract static class BlockDim extends GridIndex {}

  /** Returns the position of this thread's block in the grid. */
  @Op(name = "block_id")
  public abstract static class BlockId extends GridIndex {}

  /** Returns the number of blocks in the grid. */
  @Op(name = "grid_dim")
  public abstract static class GridDim extends GridIndex {}

  /** Returns the position of this thread among all threads of the grid. */
  @Op(name = "global_id")
  public abstract static class GlobalId extends GridIndex {}

  /** Returns the position of this thread's cluster in the grid. */
  @Op(name = "cluster_id")
  public abstract static class ClusterId extends GridIndex {}

  /** Returns the number of clusters in the grid. */
  @Op(name = "cluster_dim")
  public abstract static class ClusterDim extends GridIndex {}

  /** Returns the position of this thread's block in its cluster. */
  @Op(name = "cluster_block_id")
  public abstract static class ClusterBlockId extends GridIndex {}

  /** Returns the number of blocks in a cluster. */
  @Op(name = "cluster_dim_blocks")
  public abstract static class ClusterDimBlocks extends GridIndex {}
}
