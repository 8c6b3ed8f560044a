package dev.heddle.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/**
 * A random control-flow graph, often irreducible, whose blocks compute and wait. It can give its
 * text, and say what it prints.
 *
 * <p>Each block takes the fuel that is left and two numbers, and passes them on crosswise. It also
 * uses a number from the entry block, which therefore lives across every wait.
 */
final class RandomFlow {
  /** How a block gets its new number, which is the same for all kinds. */
  private enum Step {
    PLAIN,
    TASK,
    WAITING_CALL,
    ASYNC_CALL,
    READY_VALUE
  }

  private record Node(Step step, long factor, List<Integer> successors) {}

  private static final int FUEL = 150;
  private static final long OUTER = 12_345;

  private static final String FUNCTIONS =
      """
      func.func @waiting(%x: i64) -> i64 {
        %t, %v = async.execute -> !async.value<i64> { async.yield %x : i64 }
        %r = async.await %v : !async.value<i64>
        return %r : i64
      }
      async.func @later(%x: i64) -> !async.value<i64> {
        %r = func.call @waiting(%x) : (i64) -> i64
        async.return %r : i64
      }
      async.func @ready(%x: i64) -> !async.value<i64> {
        async.return %x : i64
      }
      """;

  private final List<Node> nodes = new ArrayList<>();

  RandomFlow(Random random, int blocks, boolean waits) {
    for (int i = 0; i < blocks; i++) {
      Step step =
          waits && random.nextInt(3) == 0
              ? Step.values()[random.nextInt(Step.values().length)]
              : Step.PLAIN;
      List<Integer> successors = new ArrayList<>(List.of((i + 1) % blocks));
      random.ints(random.nextInt(4), 0, blocks).forEach(successors::add);
      Collections.shuffle(successors, random);
      nodes.add(new Node(step, random.nextLong() | 1, successors));
    }
  }

  String output() {
    StringBuilder out = new StringBuilder();
    long a = OUTER;
    long b = 1;
    int at = 0;
    for (int fuel = FUEL; ; fuel--) {
      Node node = nodes.get(at);
      long next = a * node.factor + OUTER;
      out.append(next).append('\n');
      if (fuel == 0) {
        return out.append(b).append('\n').toString();
      }
      a = b ^ next;
      b = next;
      at = node.successors.get((int) ((next >>> 32) % node.successors.size()));
    }
  }

  String text() {
    StringBuilder text = new StringBuilder(FUNCTIONS);
    text.append(
        """
        func.func @main() -> i64 {
          %%zero = arith.constant 0 : i64
          %%one = arith.constant 1 : i64
          %%half = arith.constant 32 : i64
          %%fuel = arith.constant %d : i64
          %%known = arith.constant %d : i64
          %%outer = func.call @same(%%known) : (i64) -> i64
          cf.br ^n0(%%fuel, %%outer, %%one : i64, i64, i64)
        """
            .formatted(FUEL, OUTER));
    for (int i = 0; i < nodes.size(); i++) {
      text.append(block(nodes.get(i)).replace("#", Integer.toString(i)));
    }
    return text.append(
            """
            ^exit(%result: i64):
              return %result : i64
            }
            func.func @same(%x: i64) -> i64 { return %x : i64 }
            """)
        .toString();
  }

  private static String block(Node node) {
    return """
    ^n#(%%fuel#: i64, %%a#: i64, %%b#: i64):
      %%factor# = arith.constant %d : i64
      %%product# = arith.muli %%a#, %%factor# : i64
      %s
      %%next# = arith.addi %%passed#, %%outer : i64
      vector.print %%next# : i64
      %%empty# = arith.cmpi eq, %%fuel#, %%zero : i64
      cf.cond_br %%empty#, ^exit(%%b# : i64), ^go#
    ^go#:
      %%left# = arith.subi %%fuel#, %%one : i64
      %%mixed# = arith.xori %%b#, %%next# : i64
      %%high# = arith.shrui %%next#, %%half : i64
      %%count# = arith.constant %d : i64
      %%choice# = arith.remui %%high#, %%count# : i64
      %s
    """
        .formatted(node.factor, pass(node.step), node.successors.size(), branch(node.successors));
  }

  private static String pass(Step step) {
    String await = "\n%passed# = async.await %value# : !async.value<i64>";
    return switch (step) {
      case PLAIN -> "%passed# = arith.addi %product#, %zero : i64";
      case TASK ->
          "%token#, %value# = async.execute -> !async.value<i64> { async.yield %product# : i64 }"
              + await;
      case WAITING_CALL -> "%passed# = func.call @waiting(%product#) : (i64) -> i64";
      case ASYNC_CALL ->
          "%value# = async.call @later(%product#) : (i64) -> !async.value<i64>" + await;
      case READY_VALUE ->
          "%value# = async.call @ready(%product#) : (i64) -> !async.value<i64>" + await;
    };
  }

  private static String branch(List<Integer> successors) {
    StringJoiner cases = new StringJoiner(", ", "cf.switch %choice# : i64, [", "]");
    for (int i = 0; i < successors.size(); i++) {
      cases.add(
          (i == 0 ? "default" : i)
              + ": ^n"
              + successors.get(i)
              + "(%left#, %mixed#, %next# : i64, i64, i64)");
    }
    return cases.toString();
  }
}
