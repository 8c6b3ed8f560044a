package dev.heddle.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A stack of operations without repeats. Membership is kept in the operations themselves, so adding
 * one takes it off any other worklist, and erasing one takes it off too.
 */
public final class Worklist {
  private static final AtomicInteger CREATED = new AtomicInteger();

  private final int number = Math.floorMod(CREATED.getAndIncrement(), Integer.MAX_VALUE) + 1;
  private final List<Operation> stack = new ArrayList<>();

  public boolean contains(Operation op) {
    return op.worklist == number;
  }

  /** Puts {@code op} on top, unless it is already waiting or was erased. */
  public void push(Operation op) {
    if (!contains(op) && !op.isErased()) {
      op.worklist = number;
      stack.add(op);
    }
  }

  /** Takes the top operation that is still in a block, or returns null if there is none. */
  public @Nullable Operation pop() {
    while (!stack.isEmpty()) {
      Operation op = stack.removeLast();
      if (contains(op)) {
        op.worklist = 0;
        if (op.isAttached()) {
          return op;
        }
      }
    }
    return null;
  }

  /** Turns the stack over, so that what was pushed first is popped first. */
  public void reverse() {
    Collections.reverse(stack);
  }
}
