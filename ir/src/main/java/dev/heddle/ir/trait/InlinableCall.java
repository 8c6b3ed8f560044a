package dev.heddle.ir.trait;

import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import java.util.List;

/** A call that does the same as the callee's body would in its place. */
public interface InlinableCall extends CallLike {
  /** Whether the attributes of the call and of the callee permit that replacement. */
  boolean mayInline(FunctionLike callee);

  /** Builds an unconditional branch, which stands for a return in an inlined body. */
  Operation buildJump(Builder builder, Block target, List<Value> arguments);
}
