package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.SymbolRefAttr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call of a function by its name. */
public interface CallLike extends OpInterface {
  /** Returns null for a call through a pointer, if the operation can make those too. */
  @Nullable SymbolRefAttr callee();

  List<Value> arguments();

  /** Whether the callee receives the arguments as they stand here. */
  default boolean forwardsArguments() {
    return true;
  }
}
