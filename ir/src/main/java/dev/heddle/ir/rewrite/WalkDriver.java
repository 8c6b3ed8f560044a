package dev.heddle.ir.rewrite;

import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.Worklist;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Drives a lowering. The pattern is offered each operation in program order, an outer one before
 * those inside it, and right after a rewrite the operations that this built or reported as
 * modified. Nothing else is folded, erased or moved.
 */
public final class WalkDriver implements Rewriter {
  private final Worklist worklist = new Worklist();
  private final List<Operation> touched = new ArrayList<>();
  private final Consumer<Operation> onCreated = touched::add;

  private WalkDriver() {}

  /** Rewrites what is inside {@code root}, and returns whether anything changed. */
  public static boolean apply(Operation root, Pattern<Operation> pattern) {
    WalkDriver driver = new WalkDriver();
    driver.pushInside(root);
    return driver.drain(pattern);
  }

  /** Rewrites the operations of one kind inside {@code root}. */
  public static <T> boolean apply(Operation root, Class<T> kind, Pattern<T> pattern) {
    return apply(
        root, (op, rewriter) -> kind.isInstance(op) && pattern.apply(kind.cast(op), rewriter));
  }

  private boolean drain(Pattern<Operation> pattern) {
    boolean changed = false;
    for (Operation op = worklist.pop(); op != null; op = worklist.pop()) {
      changed |= pattern.apply(op, this);
      while (!touched.isEmpty()) {
        push(touched.removeLast());
      }
    }
    return changed;
  }

  private void push(Operation op) {
    if (!op.isErased() && !worklist.contains(op)) {
      pushInside(op);
      worklist.push(op);
    }
  }

  private void pushInside(Operation owner) {
    for (int i = owner.regionCount() - 1; i >= 0; i--) {
      List<Block> blocks = owner.region(i).blocks();
      for (int k = blocks.size() - 1; k >= 0; k--) {
        for (Operation op = blocks.get(k).last(); op != null; op = op.previous()) {
          push(op);
        }
      }
    }
  }

  @Override
  public Builder before(Operation op) {
    return Builder.before(op).folding().notifying(onCreated);
  }

  @Override
  public boolean replace(Operation op, List<Value> values) {
    op.replaceWith(values);
    return true;
  }

  @Override
  public boolean erase(Operation op) {
    op.erase();
    return true;
  }

  @Override
  public boolean modified(Operation op) {
    return touched.add(op);
  }
}
