package dev.heddle.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * A seeded program of integer arithmetic, memory, branches, loops and calls. It is generated
 * together with its meaning, so what it prints is known without any of the compiler.
 */
final class RandomProgram {
  private static final int FUNCTIONS = 4;
  private static final int MAX_NESTING = 2;
  private static final int BACKWARD_JUMPS = 20;
  private static final List<String> OPERATOR_NAMES =
      List.of("addi", "subi", "muli", "andi", "xori");
  private static final List<IntBinaryOperator> OPERATORS =
      List.of((a, b) -> a + b, (a, b) -> a - b, (a, b) -> a * b, (a, b) -> a & b, (a, b) -> a ^ b);

  /** What some ops do to the values of one call, by name. */
  private interface Step {
    void run(Map<String, Integer> values);
  }

  /** Takes a block's exit, and gives the next block or -1. */
  private interface Jump {
    int take(Map<String, Integer> values);
  }

  private final Random random;
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder printed = new StringBuilder();
  private final List<IntUnaryOperator> functions = new ArrayList<>();
  private int names;
  private int cell;
  private int fuel = BACKWARD_JUMPS;

  RandomProgram(long seed) {
    random = new Random(seed);
    while (functions.size() < FUNCTIONS) {
      functions.add(function());
    }
    text.append(
        """
        func.func @main() {
          %%cell = memref.alloc() : memref<i32>
          %%fuel = memref.alloc() : memref<i32>
          %%zero = arith.constant 0 : i32
          %%full = arith.constant %d : i32
          memref.store %%zero, %%cell[] : memref<i32>
          memref.store %%full, %%fuel[] : memref<i32>
          %%result = %s
          vector.print %%result : i32
          return
        }
        """
            .formatted(BACKWARD_JUMPS, call(FUNCTIONS - 1, "%zero")));
    int result = functions.getLast().applyAsInt(0);
    printed.append(result).append('\n');
  }

  String text() {
    return text.toString();
  }

  String output() {
    return printed.toString();
  }

  private IntUnaryOperator function() {
    line(
        "func.func private @f"
            + functions.size()
            + "(%x0: i32, %cell: memref<i32>, %fuel: memref<i32>) -> i32 {");
    line("%zero = arith.constant 0 : i32");
    line("%one = arith.constant 1 : i32");
    line("%three = arith.constant 3 : i32");
    List<String> common = new ArrayList<>(List.of("%x0", "%one"));
    List<Step> bodies = new ArrayList<>();
    List<Jump> exits = new ArrayList<>();
    int blocks = 1 + random.nextInt(5);
    for (int block = 0; block < blocks; block++) {
      List<String> visible = block == 0 ? common : with(common, "%x" + block);
      line(block == 0 ? "" : "^b" + block + "(%x" + block + ": i32):");
      bodies.add(body(visible, 0));
      exits.add(exit(visible, block, blocks));
    }
    line("}");
    return argument -> {
      Map<String, Integer> values = new HashMap<>(Map.of("%x0", argument, "%one", 1));
      for (int block = 0; block >= 0; block = exits.get(block).take(values)) {
        bodies.get(block).run(values);
      }
      return get(values, "result");
    };
  }

  private Jump exit(List<String> visible, int block, int blocks) {
    String first = pick(visible);
    if (block == blocks - 1) {
      line("return " + first + " : i32");
      return values -> {
        values.put("result", get(values, first));
        return -1;
      };
    }
    boolean backward = block > 0 && random.nextBoolean();
    int taken = backward ? random.nextInt(1, block + 1) : random.nextInt(block + 1, blocks);
    int other = random.nextInt(block + 1, blocks);
    String second = pick(visible);
    String condition = fresh();
    Predicate<Map<String, Integer>> test =
        backward ? burnFuel(condition) : compare(condition, visible);
    line(
        "cf.cond_br %s, ^b%d(%s : i32), ^b%d(%s : i32)"
            .formatted(condition, taken, first, other, second));
    return values -> {
      boolean holds = test.test(values);
      values.put("%x" + (holds ? taken : other), get(values, holds ? first : second));
      return holds ? taken : other;
    };
  }

  private Predicate<Map<String, Integer>> burnFuel(String name) {
    line(name + "_had = memref.load %fuel[] : memref<i32>");
    line(name + "_left = arith.subi " + name + "_had, %one : i32");
    line("memref.store " + name + "_left, %fuel[] : memref<i32>");
    line(name + " = arith.cmpi sgt, " + name + "_had, %zero : i32");
    return _ -> fuel-- > 0;
  }

  private Predicate<Map<String, Integer>> compare(String name, List<String> visible) {
    String left = pick(visible);
    String right = pick(visible);
    line(name + " = arith.cmpi slt, " + left + ", " + right + " : i32");
    return values -> get(values, left) < get(values, right);
  }

  private Step body(List<String> visible, int nesting) {
    List<Step> steps = new ArrayList<>();
    for (int count = random.nextInt(6); count > 0; count--) {
      if (random.nextInt(4) == 0) {
        steps.add(effect(pick(visible)));
      } else {
        String name = fresh();
        ToIntFunction<Map<String, Integer>> definition = definition(name, visible, nesting);
        steps.add(values -> values.put(name, definition.applyAsInt(values)));
        visible.add(name);
      }
    }
    return values -> steps.forEach(step -> step.run(values));
  }

  private Step effect(String operand) {
    if (random.nextBoolean()) {
      line("memref.store " + operand + ", %cell[] : memref<i32>");
      return values -> cell = get(values, operand);
    }
    line("vector.print " + operand + " : i32");
    return values -> printed.append(get(values, operand)).append('\n');
  }

  private ToIntFunction<Map<String, Integer>> definition(
      String name, List<String> visible, int nesting) {
    String left = pick(visible);
    String right = pick(visible);
    int kind = random.nextInt(nesting < MAX_NESTING ? 8 : 6);
    if (kind == 0) {
      int constant = random.nextInt(4);
      line(name + " = arith.constant " + constant + " : i32");
      return _ -> constant;
    } else if (kind == 1) {
      line(name + " = memref.load %cell[] : memref<i32>");
      return _ -> cell;
    } else if (kind == 2 && !functions.isEmpty()) {
      int callee = random.nextInt(functions.size());
      line(name + " = " + call(callee, left));
      return values -> functions.get(callee).applyAsInt(get(values, left));
    } else if (kind == 6) {
      return choice(name, visible, nesting);
    } else if (kind == 7) {
      return loop(name, left, right, visible, nesting);
    }
    int operator = random.nextInt(OPERATORS.size());
    line(name + " = arith." + OPERATOR_NAMES.get(operator) + " " + left + ", " + right + " : i32");
    return values -> OPERATORS.get(operator).applyAsInt(get(values, left), get(values, right));
  }

  private ToIntFunction<Map<String, Integer>> choice(
      String name, List<String> visible, int nesting) {
    Predicate<Map<String, Integer>> test = compare(name + "_if", visible);
    line(name + " = scf.if " + name + "_if -> i32 {");
    ToIntFunction<Map<String, Integer>> then = region(with(visible), nesting);
    line("} else {");
    ToIntFunction<Map<String, Integer>> otherwise = region(with(visible), nesting);
    line("}");
    return values -> (test.test(values) ? then : otherwise).applyAsInt(values);
  }

  private ToIntFunction<Map<String, Integer>> loop(
      String name, String bound, String initial, List<String> visible, int nesting) {
    String counter = fresh();
    String carried = fresh();
    line(name + "_to = arith.andi " + bound + ", %three : i32");
    line(
        "%s = scf.for %s = %%zero to %s_to step %%one iter_args(%s = %s) -> i32 : i32 {"
            .formatted(name, counter, name, carried, initial));
    ToIntFunction<Map<String, Integer>> iteration =
        region(with(visible, counter, carried), nesting);
    line("}");
    return values -> {
      int result = get(values, initial);
      for (int i = 0; i < (get(values, bound) & 3); i++) {
        values.putAll(Map.of(counter, i, carried, result));
        result = iteration.applyAsInt(values);
      }
      return result;
    };
  }

  private ToIntFunction<Map<String, Integer>> region(List<String> visible, int nesting) {
    Step body = body(visible, nesting + 1);
    String yielded = pick(visible);
    line("scf.yield " + yielded + " : i32");
    return values -> {
      body.run(values);
      return get(values, yielded);
    };
  }

  private static String call(int callee, String argument) {
    return "func.call @f"
        + callee
        + "("
        + argument
        + ", %cell, %fuel) : (i32, memref<i32>, memref<i32>) -> i32";
  }

  /** Prefers recent values, so that computations form chains. */
  private String pick(List<String> visible) {
    int reach = random.nextBoolean() ? Math.min(3, visible.size()) : visible.size();
    return visible.get(visible.size() - 1 - random.nextInt(reach));
  }

  private static List<String> with(List<String> visible, String... more) {
    List<String> all = new ArrayList<>(visible);
    Collections.addAll(all, more);
    return all;
  }

  private static int get(Map<String, Integer> values, String name) {
    return Objects.requireNonNull(values.get(name));
  }

  private String fresh() {
    return "%v" + names++;
  }

  private void line(String line) {
    text.append(line).append('\n');
  }
}
