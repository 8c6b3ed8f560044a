package dev.heddle.dialects.gpu;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Joins tokens into one, or without {@code async} makes the host wait for them. */
@Op(
    name = "wait",
    format = "custom<AsyncDependencies>(type($asyncToken), $asyncDependencies) attr-dict")
public abstract class Wait extends Operation implements StreamOp, Canonicalizable {
  @Override
  @Operand(GpuTokenType.class)
  public abstract List<Value> asyncDependencies();

  @Override
  @Result(GpuTokenType.class)
  public abstract Optional<Value> asyncToken();

  @Override
  public abstract void setAsyncDependencies(List<Value> tokens);

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    List<Value> pending = new ArrayList<>(asyncDependencies());
    if (pending.removeIf(
        token -> token.definer() instanceof Wait join && join.operandCount() == 0)) {
      setAsyncDependencies(pending);
      return rewriter.modified(this);
    }
    if (asyncToken().isEmpty() ? pending.isEmpty() : !hasUsedResults()) {
      return rewriter.erase(this);
    }
    return asyncToken().isPresent() && pending.size() == 1 && rewriter.replace(this, pending);
  }
}
