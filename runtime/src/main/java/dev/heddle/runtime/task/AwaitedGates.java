package dev.heddle.runtime.task;

import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The gates that one worker's tasks have waited for. Those that are done are dropped in bulk. */
final class AwaitedGates extends Padded {
  private @Nullable Gate[] gates = new Gate[16];
  private int size;

  void add(Gate gate) {
    if (!gate.listed) {
      if (size == gates.length) {
        makeRoom();
      }
      gates[size++] = gate;
      gate.listed = true;
    }
  }

  void copyTo(Collection<Token> tokens) {
    for (Gate gate : gates) {
      if (gate != null) {
        tokens.add(gate);
      }
    }
  }

  /** Works in a full heap, where even the first call of a library method can fail. */
  void discard() {
    while (size > 0) {
      gates[--size] = null;
    }
  }

  private void makeRoom() {
    int pending = 0;
    for (Gate gate : gates) {
      if (gate != null && !gate.isDone()) {
        gates[pending++] = gate;
      }
    }
    Arrays.fill(gates, pending, size, null);
    size = pending;
    if (size > gates.length / 2) {
      gates = Arrays.copyOf(gates, gates.length * 2);
    }
  }
}
