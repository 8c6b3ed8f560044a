package dev.heddle.dialects.gpu;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Value;
import java.util.List;
import java.util.Optional;

/**
 * Work for a device that starts after some tokens. If it has a token of its own, the host goes on
 * at once; if not, the host waits for it.
 */
public interface StreamOp extends OpInterface {
  List<Value> asyncDependencies();

  void setAsyncDependencies(List<Value> tokens);

  /** It is the last result. */
  Optional<Value> asyncToken();
}
