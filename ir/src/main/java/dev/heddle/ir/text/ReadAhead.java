package dev.heddle.ir.text;

import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.diag.Chunk;
import dev.heddle.ir.diag.DiagnosticException;
import dev.heddle.ir.thread.Threads;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets other threads parse the functions and modules of a long file before the main parser gets to
 * them. They start from the end of the file, at lines that look like the start of an isolated op.
 * That is only a guess: an op is used if the main parser arrives at its first token in a state in
 * which it would have read the same, and every error is left for the main parser to find.
 */
final class ReadAhead {
  /** How deeply an op may lie in others. The guessing parsers assume that it does. */
  private static final int MAX_DEPTH = 16;

  private static final int SEGMENT_BYTES = 1 << 17;
  private static final int MIN_SEGMENTS = 3;
  private static final int MAX_WRONG_GUESSES = 3;

  /** An op, and the offset just after its text. */
  private record Guess(Operation op, int end) {}

  private final Chunk text;
  private final Function<Chunk, Parser> parsers;
  private final Segment[] segments;
  private final AtomicInteger unclaimed;
  private volatile int reached;

  /** {@code parsers} makes a parser that knows the aliases defined before the text. */
  ReadAhead(Chunk text, Function<Chunk, Parser> parsers) {
    this.text = text;
    this.parsers = parsers;
    segments = new Segment[(text.end() - text.start()) / SEGMENT_BYTES + 1];
    for (int i = 0; i < segments.length; i++) {
      segments[i] = new Segment(i);
    }
    unclaimed = new AtomicInteger(segments.length);
  }

  static boolean pays(Chunk text, Threads threads) {
    return threads.count() > 1 && text.end() - text.start() >= MIN_SEGMENTS * SEGMENT_BYTES;
  }

  /** Runs the main parser, while the other threads read ahead of it. */
  void accompany(Runnable mainParser, Threads threads) {
    List<Runnable> tasks =
        new ArrayList<>(Collections.nCopies(threads.count(), this::guessBackwards));
    tasks.set(
        0,
        () -> {
          try {
            mainParser.run();
          } finally {
            reached = segments.length;
          }
        });
    threads.run(tasks);
  }

  /** Moves the main parser past its next op and returns that, if another thread has read it. */
  @Nullable Operation take(Parser parser) {
    if (!parser.values.isEmpty()
        || parser.nesting > MAX_DEPTH
        || !parser.operations.defaultDialect.equals("builtin")) {
      return null;
    }
    reached = (parser.offset() - text.start()) / SEGMENT_BYTES;
    Guess guess = segments[reached].take(parser.offset());
    if (guess == null) {
      return null;
    }
    parser.resetTo(guess.end());
    return guess.op();
  }

  private void guessBackwards() {
    for (int i = unclaimed.decrementAndGet(); i > reached; i = unclaimed.decrementAndGet()) {
      segments[i].guessAll();
    }
  }

  /** Reads an isolated op if one starts here, and fails if its meaning depends on other text. */
  private static @Nullable Operation guess(Parser parser) {
    if (!parser.operations.atIsolated()) {
      return null;
    }
    Block block = new Block();
    parser.nesting = MAX_DEPTH;
    parser.operations.parse(block);
    Operation op = block.terminator();
    boolean selfContained =
        !parser.at(Token.EOF)
            && op.successorCount() == 0
            && parser.values.isEmpty()
            && parser.locations.isEmpty()
            && parser.resources.isEmpty()
            && parser.namedTypes().isEmpty()
            && parser.operations.superseded.isEmpty()
            && !parser.attributes.hasDistinctAttributes();
    if (!selfContained) {
      throw parser.error("this op cannot be read on its own");
    }
    return op;
  }

  /** The start of the first line after the start of a segment. */
  private int boundary(int segment) {
    return lineAfter((int) Math.min(text.end(), text.start() + (long) segment * SEGMENT_BYTES));
  }

  private int lineAfter(int offset) {
    byte[] bytes = text.source().bytes();
    while (offset < text.end() && bytes[offset] != '\n') {
      offset++;
    }
    return Math.min(text.end(), offset + 1);
  }

  /**
   * The ops that start in one stretch of the text. They may reach into the next, but no further.
   */
  private final class Segment {
    private final int index;
    private final Map<Integer, Guess> guesses = new HashMap<>();

    Segment(int index) {
      this.index = index;
    }

    synchronized @Nullable Guess take(int offset) {
      return guesses.remove(offset);
    }

    synchronized void guessAll() {
      int end = boundary(index + 1);
      Chunk reach = new Chunk(text.source(), boundary(index + 2), boundary(index + 2));
      Parser parser = parsers.apply(reach);
      for (int line = boundary(index), wrong = 0; line < end && wrong < MAX_WRONG_GUESSES; ) {
        try {
          parser.resetTo(line);
          int start = parser.offset();
          Operation op = guess(parser);
          if (op != null) {
            guesses.put(start, new Guess(op, parser.previousEnd()));
          }
          line = op == null ? start : parser.previousEnd();
        } catch (DiagnosticException _) {
          parser = parsers.apply(reach);
          wrong++;
        }
        line = lineAfter(line);
      }
    }
  }
}
