package dev.heddle.ir.unique;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hash set that holds its members weakly, and sweeps out dead entries when it fills up. Finding a
 * member takes no lock: chains never change, and a miss is tried again under the lock.
 */
final class Interner {
  private static final int MIN_CAPACITY = 1024;

  private static final class Entry extends WeakReference<Uniqued> {
    final int hash;
    final @Nullable Entry next;

    Entry(Uniqued value, @Nullable Entry next) {
      super(value);
      this.hash = value.hashCode();
      this.next = next;
    }
  }

  private volatile @Nullable Entry[] buckets = new Entry[MIN_CAPACITY];
  private int size;

  Uniqued intern(Uniqued candidate) {
    Uniqued known = find(candidate);
    return known != null ? known : add(candidate);
  }

  private @Nullable Uniqued find(Uniqued candidate) {
    int hash = candidate.hashCode();
    @Nullable Entry[] table = buckets;
    for (Entry entry = table[hash & (table.length - 1)]; entry != null; entry = entry.next) {
      Uniqued known = entry.hash == hash ? entry.get() : null;
      if (known != null && known.matches(candidate)) {
        return known;
      }
    }
    return null;
  }

  private synchronized Uniqued add(Uniqued candidate) {
    Uniqued known = find(candidate);
    if (known != null) {
      return known;
    }
    if (size >= buckets.length) {
      rebuild();
    }
    link(buckets, candidate);
    return candidate;
  }

  private void link(@Nullable Entry[] table, Uniqued member) {
    int bucket = member.hashCode() & (table.length - 1);
    table[bucket] = new Entry(member, table[bucket]);
    size++;
  }

  private void rebuild() {
    List<Uniqued> live = new ArrayList<>(size);
    for (Entry head : buckets) {
      for (Entry entry = head; entry != null; entry = entry.next) {
        if (entry.get() instanceof Uniqued member) {
          live.add(member);
        }
      }
    }
    @Nullable Entry[] table =
        new Entry[Math.max(MIN_CAPACITY, Integer.highestOneBit(live.size()) * 4)];
    size = 0;
    for (Uniqued member : live) {
      link(table, member);
    }
    buckets = table;
  }
}
