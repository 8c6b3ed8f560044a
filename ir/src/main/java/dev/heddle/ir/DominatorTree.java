package dev.heddle.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which blocks of one region dominate which, computed by the semi-NCA algorithm. */
public final class DominatorTree {
  /** The reachable blocks in depth-first preorder; the arrays below use these numbers. */
  private final List<Block> blocks = new ArrayList<>();

  private final Map<Block, Integer> numbers = new IdentityHashMap<>();
  private final int[] dominator;

  /** A subtree of the dominator tree occupies {@code size} positions from {@code start}. */
  private final int[] start;

  private final int[] size;

  public DominatorTree(Region region) {
    int[] parent = search(region);
    int count = blocks.size();
    int[] semi = semidominators(parent);
    dominator = parent;
    for (int v = 1; v < count; v++) {
      while (dominator[v] > semi[v]) {
        dominator[v] = dominator[dominator[v]];
      }
    }
    size = new int[count];
    Arrays.fill(size, 1);
    for (int v = count - 1; v > 0; v--) {
      size[dominator[v]] += size[v];
    }
    start = new int[count];
    int[] taken = new int[count];
    for (int v = 1; v < count; v++) {
      start[v] = start[dominator[v]] + 1 + taken[dominator[v]];
      taken[dominator[v]] += size[v];
    }
  }

  /** Numbers the reachable blocks, and returns the parent of each in the search tree. */
  private int[] search(Region region) {
    record Edge(int from, Block to) {}
    int[] parent = new int[region.blocks().size()];
    Deque<Edge> pending = new ArrayDeque<>();
    pending.push(new Edge(0, region.entry()));
    while (!pending.isEmpty()) {
      Edge edge = pending.pop();
      int number = blocks.size();
      if (numbers.putIfAbsent(edge.to(), number) == null) {
        blocks.add(edge.to());
        parent[number] = edge.from();
        for (Block successor : edge.to().successors().reversed()) {
          pending.push(new Edge(number, successor));
        }
      }
    }
    return parent;
  }

  private int[] semidominators(int[] parent) {
    int count = blocks.size();
    int[] semi = new int[count];
    int[] least = new int[count];
    int[] ancestor = parent.clone();
    int[] path = new int[count];
    for (int v = count - 1; v > 0; v--) {
      semi[v] = parent[v];
      for (SuccessorUse use : blocks.get(v).uses) {
        int from = numbers.getOrDefault(use.user().block(), v);
        if (from > v) {
          // Compress the path through the blocks already handled, which are those above v.
          int length = 0;
          for (int u = from; ancestor[u] > v; u = ancestor[u]) {
            path[length++] = u;
          }
          while (length > 0) {
            int u = path[--length];
            least[u] = Math.min(least[u], least[ancestor[u]]);
            ancestor[u] = ancestor[ancestor[u]];
          }
        }
        semi[v] = Math.min(semi[v], from > v ? least[from] : from);
      }
      least[v] = semi[v];
    }
    return semi;
  }

  public boolean isReachable(Block block) {
    return numbers.containsKey(block);
  }

  /** Whether every path from the entry to {@code block} passes through {@code candidate}. */
  public boolean dominates(Block candidate, Block block) {
    Integer above = numbers.get(candidate);
    Integer below = numbers.get(block);
    if (above == null || below == null) {
      return below == null;
    }
    return start[above] <= start[below] && start[below] < start[above] + size[above];
  }

  /** Returns null for the entry block and for unreachable blocks. */
  public @Nullable Block immediateDominator(Block block) {
    int number = numbers.getOrDefault(block, 0);
    return number == 0 ? null : blocks.get(dominator[number]);
  }

  /** Returns the reachable blocks in a preorder of the dominator tree. */
  public List<Block> preorder() {
    Block[] ordered = new Block[blocks.size()];
    for (int v = 0; v < ordered.length; v++) {
      ordered[start[v]] = blocks.get(v);
    }
    return List.of(ordered);
  }
}
