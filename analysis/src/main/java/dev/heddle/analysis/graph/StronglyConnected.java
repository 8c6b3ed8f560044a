package dev.heddle.analysis.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds strongly connected components by Tarjan's algorithm, without recursion. */
public final class StronglyConnected<T> {
  /** A node that the search has entered. Its number is its position among the open nodes. */
  private static final class Visit<T> {
    final T node;
    final Iterator<T> successors;
    final int number;
    int lowest;
    boolean closed;

    Visit(T node, Iterator<T> successors, int number) {
      this.node = node;
      this.successors = successors;
      this.number = number;
      this.lowest = number;
    }
  }

  private final Function<T, ? extends Iterable<T>> successors;
  private final Map<T, Visit<T>> visits = new HashMap<>();
  private final Deque<Visit<T>> path = new ArrayDeque<>();
  private final List<Visit<T>> open = new ArrayList<>();
  private final List<List<T>> components = new ArrayList<>();

  private StronglyConnected(Function<T, ? extends Iterable<T>> successors) {
    this.successors = successors;
  }

  /** Returns the components reachable from {@code roots}, each after all that it leads to. */
  public static <T> List<List<T>> components(
      Iterable<T> roots, Function<T, ? extends Iterable<T>> successors) {
    StronglyConnected<T> search = new StronglyConnected<>(successors);
    for (T root : roots) {
      if (!search.visits.containsKey(root)) {
        search.searchFrom(root);
      }
    }
    return search.components;
  }

  private void searchFrom(T root) {
    enter(root);
    while (!path.isEmpty()) {
      Visit<T> current = path.peek();
      if (!current.successors.hasNext()) {
        leave(path.pop());
        continue;
      }
      T next = current.successors.next();
      Visit<T> seen = visits.get(next);
      if (seen == null) {
        enter(next);
      } else if (!seen.closed) {
        current.lowest = Math.min(current.lowest, seen.number);
      }
    }
  }

  private void enter(T node) {
    Visit<T> visit = new Visit<>(node, successors.apply(node).iterator(), open.size());
    visits.put(node, visit);
    open.add(visit);
    path.push(visit);
  }

  private void leave(Visit<T> visit) {
    if (visit.lowest < visit.number) {
      path.element().lowest = Math.min(path.element().lowest, visit.lowest);
      return;
    }
    List<T> component = new ArrayList<>();
    while (open.size() > visit.number) {
      Visit<T> member = open.removeLast();
      member.closed = true;
      component.add(member.node);
    }
    components.add(component);
  }
}
