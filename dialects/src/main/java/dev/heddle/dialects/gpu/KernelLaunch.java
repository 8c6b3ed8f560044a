package dev.heddle.dialects.gpu;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import java.util.List;
import java.util.Optional;

/** An op that runs code on a grid of blocks of threads. */
public abstract class KernelLaunch extends Operation implements StreamOp {
  @Override
  @Operand(GpuTokenType.class)
  public abstract List<Value> asyncDependencies();

  @Operand
  public abstract Value gridX();

  @Operand(type = "gridX")
  public abstract Value gridY();

  @Operand(type = "gridX")
  public abstract Value gridZ();

  @Operand(type = "gridX")
  public abstract Value blockX();

  @Operand(type = "gridX")
  public abstract Value blockY();

  @Operand(type = "gridX")
  public abstract Value blockZ();

  @Operand(type = "gridX")
  public abstract Optional<Value> clusterX();

  @Operand(type = "gridX")
  public abstract Optional<Value> clusterY();

  @Operand(type = "gridX")
  public abstract Optional<Value> clusterZ();

  /** The size in bytes of what {@code gpu.dynamic_shared_memory} returns. */
  @Operand(Int32.class)
  public abstract Optional<Value> sharedMemorySize();

  @Override
  @Result(GpuTokenType.class)
  public abstract Optional<Value> asyncToken();

  @Override
  public abstract void setAsyncDependencies(List<Value> tokens);

  /** Returns the number of blocks in each dimension. */
  public final List<Value> gridSize() {
    return List.of(gridX(), gridY(), gridZ());
  }

  /** Returns the number of threads of a block in each dimension. */
  public final List<Value> blockSize() {
    return List.of(blockX(), blockY(), blockZ());
  }

  /** Returns the number of blocks of a cluster in each dimension, or nothing without clusters. */
  public final List<Value> clusterSize() {
    return clusterX().isEmpty()
        ? List.of()
        : List.of(clusterX().get(), clusterY().orElseThrow(), clusterZ().orElseThrow());
  }

  @Override
  protected void verify() {
    boolean clustered = clusterX().isPresent();
    require(
        clusterY().isPresent() == clustered && clusterZ().isPresent() == clustered,
        "needs the size of a cluster in all three dimensions or in none");
  }
}
