package dev.heddle.ir.text;

import dev.heddle.ir.attr.DistinctAttr;
import dev.heddle.ir.attr.ElementsAttr;
import dev.heddle.ir.attr.IntegerSetAttr;
import dev.heddle.ir.attr.LocationAttr;
import dev.heddle.ir.attr.UnitAttr;
import dev.heddle.ir.type.AffineMapAttr;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.DialectSymbol;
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
 * The types and attributes of one printed file, and the {@code #map}, {@code #set}, {@code #loc},
 * {@code #distinct} and {@code !tuple} names of some. Definitions are ordered by how deeply they
 * nest, so each follows those it uses, then by kind and by first use; numbers follow that order.
 */
final class Aliases {
  private static final int MAX_INLINE_TUPLE = 16;
  private static final List<String> BUILTIN_STEMS =
      List.of("#", "#map", "#set", "#loc", "#distinct");

  /** A type or attribute that the file uses. */
  static final class Entry implements Comparable<Entry> {
    final Object target;

    /** The alias without its number; empty if it has no alias. */
    private final String stem;

    private final List<Entry> children = new ArrayList<>(0);
    private int depth;
    private int number;

    /** Whether only the locations of ops use it, so that it is defined at the end of the file. */
    boolean deferred = true;

    /** What was printed for it, once that is known to be final. */
    byte @Nullable [] text;

    private Entry(Object target, String stem) {
      this.target = target;
      this.stem = stem;
    }

    boolean hasAlias() {
      return !stem.isEmpty();
    }

    String alias() {
      return number == 0 ? stem : stem + number;
    }

    @Override
    public int compareTo(Entry other) {
      return depth != other.depth
          ? Integer.compare(depth, other.depth)
          : stem.compareTo(other.stem);
    }
  }

  private final boolean enabled;
  private final boolean partial;
  private final Map<Attribute, String> foreignStems;
  private final Map<Object, Entry> entries = new HashMap<>();
  private final List<Entry> aliased = new ArrayList<>();
  private final Map<String, Integer> counts = new HashMap<>();

  Aliases(boolean enabled, FileMetadata metadata) {
    this(enabled, false, metadata.aliasStems);
  }

  private Aliases(boolean enabled, boolean partial, Map<Attribute, String> foreignStems) {
    this.enabled = enabled;
    this.partial = partial;
    this.foreignStems = foreignStems;
  }

  /** A table for a part of the file that is printed separately, and merged in afterwards. */
  Aliases part() {
    return new Aliases(enabled, true, foreignStems);
  }

  void merge(Aliases part) {
    for (Entry used : part.aliased) {
      Entry entry = entry(used.target);
      if (!used.deferred) {
        defineAtTop(entry);
      }
    }
  }

  /** Whether its number may change. Maps and sets nest nothing, so theirs follow the first uses. */
  boolean isProvisional(Entry entry) {
    return entry.hasAlias()
        ? partial
            || !(entry.target instanceof AffineMapAttr || entry.target instanceof IntegerSetAttr)
        : entry.target instanceof DistinctAttr;
  }

  /** Records a use of a type or attribute, and of all that it holds. */
  Entry use(Object target) {
    Entry entry = entry(target);
    if (entry.deferred) {
      defineAtTop(entry);
    }
    return entry;
  }

  /** Records a use as the location of an op, whose alias may be defined after it. */
  Entry useDeferred(LocationAttr location) {
    return entry(location);
  }

  /** Finds what has been used, without counting as a use. */
  @Nullable Entry find(Object target) {
    return entries.get(target);
  }

  /** Gives every alias its final number, and lists them in the order of their definitions. */
  List<Entry> settle() {
    Collections.sort(aliased);
    counts.clear();
    for (Entry entry : aliased) {
      number(entry);
    }
    return aliased;
  }

  static void printInFull(Object target, TextSink out) {
    if (target instanceof Type type) {
      type.print(out);
    } else {
      ((Attribute) target).print(out);
    }
  }

  private static void defineAtTop(Entry entry) {
    entry.deferred = false;
    for (Entry child : entry.children) {
      if (child.deferred) {
        defineAtTop(child);
      }
    }
  }

  private Entry entry(Object target) {
    Entry entry = entries.get(target);
    if (entry == null) {
      entry = new Entry(target, enabled ? stemOf(target) : "");
      entries.put(target, entry);
      findChildren(entry);
      if (entry.hasAlias()) {
        aliased.add(entry);
        number(entry);
      }
    }
    return entry;
  }

  private void findChildren(Entry entry) {
    ChildFinder finder = new ChildFinder(entry.children);
    if (entry.target instanceof ElementsAttr elements) {
      finder.type(elements.type());
    } else {
      printInFull(entry.target, finder);
    }
    entry.depth = entry.hasAlias() ? 1 : 0;
    for (Entry child : entry.children) {
      entry.depth = Math.max(entry.depth, child.depth == 0 ? 0 : child.depth + 1);
    }
  }

  private void number(Entry entry) {
    entry.number = counts.getOrDefault(entry.stem, 0);
    counts.put(entry.stem, entry.number + 1);
  }

  private String stemOf(Object target) {
    if (target instanceof Type) {
      return target instanceof TupleType tuple && tuple.types().size() > MAX_INLINE_TUPLE
          ? "!tuple"
          : "";
    }
    if (target instanceof AffineMapAttr) {
      return "#map";
    }
    if (target instanceof IntegerSetAttr) {
      return "#set";
    }
    if (target instanceof LocationAttr) {
      return "#loc";
    }
    if (target instanceof DistinctAttr distinct) {
      return distinct.referenced() == UnitAttr.UNIT ? "" : "#distinct";
    }
    if (target instanceof DialectSymbol symbol && symbol.hasAlias()) {
      return "#" + symbol.mnemonic();
    }
    String stem = foreignStems.getOrDefault((Attribute) target, "");
    return BUILTIN_STEMS.contains(stem) ? "#attr" : stem;
  }

  /** Finds the types and attributes nested in another by letting it print itself. */
  private final class ChildFinder implements TextSink {
    private final List<Entry> found;

    ChildFinder(List<Entry> found) {
      this.found = found;
    }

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
      found.add(entry(type));
      return this;
    }

    @Override
    public boolean alias(Attribute attribute) {
      found.add(entry(attribute));
      return true;
    }
  }
}
