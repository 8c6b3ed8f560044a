package dev.heddle.ir.unique;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A hash set that holds its members weakly, and sweeps out dead entries when it fills up. */
final class Interner {
  private static final int MIN_CAPACITY = 1024;

  private static final class Entry extends WeakReference<Uniqued> {
    final int hash;
    @Nullable Entry next;

    Entry(Uniqued value) {
      super(value);
      hash = value.hashCode();
    }
  }

  private @Nullable Entry[] buckets = new Entry[MIN_CAPACITY];
  private int size;

  synchronized Uniqued intern(Uniqued candidate) {
    int hash = candidate.hashCode();
    for (Entry entry = buckets[hash & (buckets.length - 1)]; entry != null; entry = entry.next) {
      Uniqued known = entry.hash == hash ? entry.get() : null;
      if (known != null && known.matches(candidate)) {
        return known;
      }
    }
    if (size >= buckets.length) {
      rebuild();
    }
    link(new Entry(candidate));
    return candidate;
  }

  private void link(Entry entry) {
    int bucket = entry.hash & (buckets.length - 1);
    entry.next = buckets[bucket];
    buckets[bucket] = entry;
    size++;
  }

  private void rebuild() {
    List<Entry> live = new ArrayList<>(size);
    for (Entry head : buckets) {
      for (Entry entry = head; entry != null; entry = entry.next) {
        if (!entry.refersTo(null)) {
          live.add(entry);
        }
      }
    }
    buckets = new Entry[Math.max(MIN_CAPACITY, Integer.highestOneBit(live.size()) * 4)];
    size = 0;
    for (Entry entry : live) {
      link(entry);
    }
  }
}
