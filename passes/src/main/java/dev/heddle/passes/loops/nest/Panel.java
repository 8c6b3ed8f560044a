package dev.heddle.passes.loops.nest;

import dev.heddle.analysis.index.LinearForms;
import dev.heddle.dialects.memref.Load;
import dev.heddle.dialects.memref.Store;
import dev.heddle.dialects.scf.For;
import dev.heddle.ir.Operation;
import dev.heddle.passes.loops.edit.Nesting;
import dev.heddle.passes.loops.edit.Strides;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A load that reads the same columns of a matrix again for every row of a result, as that of the
 * right factor does in a matrix product.
 *
 * @param rows the loop in which the load does not move
 * @param columns the loop that runs along the result
 * @param depth the loop that sums, and moves the load to another cache line each time
 */
record Panel(Load load, For rows, For columns, For depth) {
  /** With fewer rows or a shallower sum, a copy costs more than it saves. */
  private static final long MIN_ROWS = 4;

  private static final long MIN_DEPTH = 16;

  /** Finds a panel whose rows and columns are among some loops, which are nested in this order. */
  static @Nullable Panel find(List<For> loops, LinearForms forms) {
    For innermost = loops.getLast();
    List<Store> stores = innermost.collect(Store.class);
    if (stores.isEmpty() || loops.size() < 2) {
      return null;
    }
    Map<For, Strides> strides = new HashMap<>();
    For columns = null;
    for (For loop : loops) {
      strides.put(loop, new Strides(loop, forms));
      columns =
          Objects.requireNonNull(strides.get(loop)).elements(stores.getLast()) == 1
                  && Nesting.step(loop) == 1
              ? loop
              : columns;
    }
    for (For loop : innermost.collect(For.class)) {
      strides.computeIfAbsent(loop, inner -> new Strides(inner, forms));
    }
    for (Load load : loops.getFirst().collect(Load.class)) {
      if (columns != null
          && of(load, stores.getLast(), columns, loops, strides, forms) instanceof Panel panel) {
        return panel;
      }
    }
    return null;
  }

  private static @Nullable Panel of(
      Load load,
      Store result,
      For columns,
      List<For> loops,
      Map<For, Strides> strides,
      LinearForms forms) {
    For rows = null;
    For depth = null;
    long widest = 0;
    boolean movesAlong = false;
    for (Operation outer = load.parent();
        outer != loops.getFirst().parent();
        outer = outer.parent()) {
      if (!(outer instanceof For loop) || !(strides.get(loop) instanceof Strides stride)) {
        return null;
      }
      boolean sums = !loop.contains(result) || stride.elements(result) == 0;
      long bytes = stride.bytes(load);
      if (loop == columns || (bytes != 0 && sums && depth == null)) {
        movesAlong |= loop == columns && bytes != 0;
        depth = loop == columns ? depth : loop;
        widest = Math.max(widest, bytes);
      } else if (bytes != 0) {
        break;
      } else if (!sums && forms.trips(loop).max() >= MIN_ROWS) {
        rows = loop;
      }
    }
    boolean pays =
        movesAlong
            && widest > 4 * LoopOrder.CACHE_LINE
            && depth != null
            && forms.trips(depth).max() >= MIN_DEPTH
            && Nesting.step(depth) == 1;
    return pays && rows != null && depth != null ? new Panel(load, rows, columns, depth) : null;
  }

  /** The outermost of the three loops, in front of which the panel is copied. */
  For root() {
    For root = rows.contains(columns) ? rows : columns;
    return root.contains(depth) ? root : depth;
  }
}
