package dev.heddle.ir.rewrite;

import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Use;
import dev.heddle.ir.Value;
import java.util.List;

/** Changes IR on behalf of a pattern, so that the driver knows what to look at again. */
public interface Rewriter {
  /** Returns a folding builder in front of {@code op}. */
  Builder before(Operation op);

  /** Replaces the results of {@code op} and erases it; returns true, for a pattern to return. */
  boolean replace(Operation op, List<Value> values);

  default boolean replace(Operation op, Value value) {
    return replace(op, List.of(value));
  }

  /** Redirects the uses of one value, and reports its users as modified. */
  default void replaceUses(Value from, Value to) {
    for (Use use : from.uses()) {
      use.set(to);
      modified(use.user());
    }
  }

  /** Erases an operation whose results are unused; returns true, for a pattern to return. */
  boolean erase(Operation op);

  /** Reports that {@code op} was changed in place or moved; returns true. */
  boolean modified(Operation op);

  /** Replaces {@code op} with the contents of one of its blocks, and with what that yields. */
  default boolean replaceWithBody(Operation op, Block body, List<Value> arguments) {
    Operation terminator = body.terminator();
    List<Operation> moved = body.operations();
    body.inlineBefore(op, arguments);
    moved.forEach(this::modified);
    List<Value> yielded = List.copyOf(terminator.operands());
    erase(terminator);
    return replace(op, yielded);
  }
}
