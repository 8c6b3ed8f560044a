package dev.heddle.ir.text;

import dev.heddle.ir.attr.DistinctAttr;
import dev.heddle.ir.attr.ElementsAttr;
import dev.heddle.ir.attr.IntegerSetAttr;
import dev.heddle.ir.attr.LocationAttr;
import dev.heddle.ir.attr.UnitAttr;
import dev.heddle.ir.type.AffineMapAttr;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.TupleType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the {@code #map}, {@code #set}, {@code #loc}, {@code #distinct} and {@code !tuple} names
 * of one printed file. Definitions are ordered by how deeply they nest, so each follows those it
 * uses, then by kind and by first use; numbers follow that order.
 */
final class Aliases {
  private static final int MAX_INLINE_TUPLE = 16;

  /** A type or attribute with a name. */
  static final class Alias implements Comparable<Alias> {
    final Object target;
    private final String prefix;
    private final int depth;
    private int number;

    private Alias(Object target, String prefix, int depth) {
      this.target = target;
      this.prefix = prefix;
      this.depth = depth;
    }

    void printName(TextSink out) {
      out.text(prefix);
      if (number > 0) {
        out.number(number);
      }
    }

    /** Maps and sets nest nothing, so their numbers are final from the start. */
    boolean isSettled() {
      return target instanceof AffineMapAttr || target instanceof IntegerSetAttr;
    }

    @Override
    public int compareTo(Alias other) {
      return depth != other.depth
          ? Integer.compare(depth, other.depth)
          : prefix.compareTo(other.prefix);
    }
  }

  private final Map<Object, Alias> byTarget = new HashMap<>();
  private final List<Alias> all = new ArrayList<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /** The alias of a type or attribute, or null if its kind gets none. */
  @Nullable Alias of(Object target) {
    String prefix = prefixOf(target);
    if (prefix == null) {
      return null;
    }
    Alias alias = byTarget.get(target);
    if (alias == null) {
      alias = new Alias(target, prefix, deepestChild(target) + 1);
      byTarget.put(target, alias);
      all.add(alias);
      number(alias);
    }
    return alias;
  }

  /** Names all that a type or attribute holds, and gives its depth: 0 if it holds no alias. */
  int visit(Object target) {
    Alias alias = of(target);
    if (alias != null) {
      return alias.depth;
    }
    int deepest = deepestChild(target);
    return deepest == 0 ? 0 : deepest + 1;
  }

  /** Gives every alias its final number, and lists them in the order of their definitions. */
  List<Alias> settle() {
    Collections.sort(all);
    counts.clear();
    for (Alias alias : all) {
      number(alias);
    }
    return List.copyOf(all);
  }

  static void printInFull(Object target, TextSink out) {
    if (target instanceof Type type) {
      type.print(out);
    } else {
      ((Attribute) target).print(out);
    }
  }

  private void number(Alias alias) {
    alias.number = counts.getOrDefault(alias.prefix, 0);
    counts.put(alias.prefix, alias.number + 1);
  }

  private static @Nullable String prefixOf(Object target) {
    if (target instanceof AffineMapAttr) {
      return "#map";
    }
    if (target instanceof IntegerSetAttr) {
      return "#set";
    }
    if (target instanceof LocationAttr) {
      return "#loc";
    }
    if (target instanceof DistinctAttr distinct && distinct.referenced() != UnitAttr.UNIT) {
      return "#distinct";
    }
    boolean longTuple =
        target instanceof TupleType tuple && tuple.types().size() > MAX_INLINE_TUPLE;
    return longTuple ? "!tuple" : null;
  }

  private int deepestChild(Object target) {
    ChildVisitor children = new ChildVisitor();
    if (target instanceof ElementsAttr elements) {
      children.type(elements.type());
    } else {
      printInFull(target, children);
    }
    return children.deepest;
  }

  /** Finds the types and attributes nested in another by letting it print itself. */
  private final class ChildVisitor implements TextSink {
    int deepest;

    @Override
    public TextSink text(String text) {
      return this;
    }

    @Override
    public TextSink text(char character) {
      return this;
    }

    @Override
    public TextSink type(Type type) {
      deepest = Math.max(deepest, visit(type));
      return this;
    }

    @Override
    public boolean alias(Attribute attribute) {
      deepest = Math.max(deepest, visit(attribute));
      return true;
    }
  }
}
