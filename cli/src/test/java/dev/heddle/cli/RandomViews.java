package dev.heddle.cli;

import static dev.heddle.cli.Texts.list;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A random chain of views of a buffer in which each element holds its own position. Each number is
 * at random a constant or hidden from folds, and a view at random passes through a descriptor.
 */
final class RandomViews {
  private static final int ELEMENTS = 360;

  private record Dimension(int size, int stride) {}

  private final Random random;
  private final StringBuilder functions = new StringBuilder();
  private final StringBuilder body = new StringBuilder();
  private int names;

  private String view = "%whole";
  private int offset;
  private List<Dimension> dimensions = List.of(new Dimension(ELEMENTS, 1));

  RandomViews(Random random) {
    this.random = random;
    for (int steps = random.nextInt(2, 8); steps > 0; steps--) {
      switch (random.nextInt(7)) {
        case 0, 1 -> expand();
        case 2 -> slice();
        case 3 -> transpose();
        case 4 -> collapse();
        case 5 -> reverse();
        default -> passOn();
      }
    }
    print();
  }

  String text() {
    return """
    %s
    func.func @hide(%%x: index) -> index { return %%x : index }
    func.func @main() {
      %%c0 = arith.constant 0 : index
      %%c1 = arith.constant 1 : index
      %%n = arith.constant %d : index
      %%m = memref.alloc(%%n) : memref<?xindex>
      scf.for %%i = %%c0 to %%n step %%c1 { memref.store %%i, %%m[%%i] : memref<?xindex> }
      %%whole = memref.cast %%m : memref<?xindex> to %s
      %s
      return
    }
    """
        .formatted(functions, ELEMENTS, type(1), body);
  }

  String output() {
    IntStream positions = IntStream.of(offset);
    for (Dimension dimension : dimensions) {
      positions =
          positions.flatMap(
              start -> IntStream.range(0, dimension.size).map(i -> start + i * dimension.stride));
    }
    return positions.mapToObj(position -> position + "\n").collect(Collectors.joining());
  }

  private void expand() {
    int split = random.nextInt(rank());
    Dimension old = dimensions.get(split);
    int[] divisors = IntStream.rangeClosed(1, old.size).filter(d -> old.size % d == 0).toArray();
    int inner = divisors[random.nextInt(divisors.length)];
    List<Dimension> next = new ArrayList<>(dimensions);
    next.set(split, new Dimension(old.size / inner, old.stride * inner));
    next.add(split + 1, new Dimension(inner, old.stride));
    derive(
        "memref.expand_shape $ "
            + groups(rank(), split)
            + " output_shape "
            + numbers(next, Dimension::size),
        "into",
        next);
  }

  private void collapse() {
    int at = random.nextInt(rank());
    if (at + 1 == rank()) {
      return;
    }
    Dimension outer = dimensions.get(at);
    Dimension inner = dimensions.get(at + 1);
    if (outer.size == 1 || inner.size == 1 || outer.stride == inner.stride * inner.size) {
      List<Dimension> next = new ArrayList<>(dimensions);
      next.remove(at);
      next.set(
          at,
          new Dimension(outer.size * inner.size, inner.size == 1 ? outer.stride : inner.stride));
      derive("memref.collapse_shape $ " + groups(next.size(), at), "into", next);
    }
  }

  private void slice() {
    List<Integer> starts = new ArrayList<>();
    List<Integer> steps = new ArrayList<>();
    List<Dimension> next = new ArrayList<>();
    for (Dimension old : dimensions) {
      starts.add(random.nextInt((old.size + 3) / 4));
      steps.add(random.nextInt(1, 3));
      next.add(
          new Dimension(
              Math.ceilDiv(old.size - starts.getLast(), steps.getLast()),
              old.stride * steps.getLast()));
      offset += starts.getLast() * old.stride;
    }
    derive(
        "memref.subview $"
            + numbers(starts, i -> i)
            + numbers(next, Dimension::size)
            + numbers(steps, i -> i),
        "to",
        next);
  }

  private void transpose() {
    List<Integer> order = new ArrayList<>(IntStream.range(0, rank()).boxed().toList());
    Collections.shuffle(order, random);
    derive(
        "memref.transpose $ ("
            + list(rank(), i -> "d" + i)
            + ") -> ("
            + list(rank(), i -> "d" + order.get(i))
            + ")",
        "to",
        order.stream().map(dimensions::get).toList());
  }

  private void reverse() {
    List<Dimension> next = new ArrayList<>(dimensions);
    int at = random.nextInt(rank());
    Dimension old = next.get(at);
    next.set(at, new Dimension(old.size, -old.stride));
    offset += (old.size - 1) * old.stride;
    derive(
        "memref.reinterpret_cast $ to offset: ["
            + number(offset)
            + "], sizes: "
            + numbers(next, Dimension::size)
            + ", strides: "
            + numbers(next, Dimension::stride),
        "to",
        next);
  }

  private void passOn() {
    String id = Integer.toString(names++);
    functions.append(
        """
        func.func @pass#(%u: memref<*xindex>) -> T {
          %r = memref.cast %u : memref<*xindex> to T
          return %r : T
        }
        """
            .replace("#", id)
            .replace("T", type(rank())));
    body.append(
        """
        %u# = memref.cast $ : T to memref<*xindex>
        %v# = func.call @pass#(%u#) : (memref<*xindex>) -> T
        """
            .replace("#", id)
            .replace("T", type(rank()))
            .replace("$", view));
    view = "%v" + id;
  }

  private void print() {
    for (int i = 0; i < rank(); i++) {
      String dimension = number(i);
      body.append(
          "%%size%d = memref.dim %s, %s : %s\n".formatted(i, view, dimension, type(rank())));
    }
    String type = type(rank());
    if (random.nextBoolean()) {
      String dense = "memref<" + "?x".repeat(rank()) + "index>";
      body.append("%copy = memref.alloc(" + list(rank(), i -> "%size" + i) + ") : " + dense + "\n");
      body.append("memref.copy " + view + ", %copy : " + type + " to " + dense + "\n");
      view = "%copy";
      type = dense;
    }
    for (int i = 0; i < rank(); i++) {
      body.append("scf.for %%i%d = %%c0 to %%size%d step %%c1 {\n".formatted(i, i));
    }
    body.append(
        "%x = memref.load " + view + "[" + list(rank(), i -> "%i" + i) + "] : " + type + "\n");
    body.append("vector.print %x : index\n").append("}\n".repeat(rank()));
  }

  private void derive(String op, String preposition, List<Dimension> next) {
    String result = "%v" + names++;
    body.append(
        "%s = %s : %s %s %s\n"
            .formatted(
                result, op.replace("$", view), type(rank()), preposition, type(next.size())));
    view = result;
    dimensions = next;
  }

  private int rank() {
    return dimensions.size();
  }

  private String number(int value) {
    String name = "%k" + names++;
    body.append(name + " = arith.constant " + value + " : index\n");
    if (random.nextInt(3) > 0) {
      return name;
    }
    body.append(name + "_hidden = func.call @hide(" + name + ") : (index) -> index\n");
    return name + "_hidden";
  }

  private <T> String numbers(List<T> items, ToIntFunction<T> value) {
    return "[" + list(items.size(), i -> number(value.applyAsInt(items.get(i)))) + "]";
  }

  /** The groups of a reshape in which only one has two dimensions. */
  private static String groups(int count, int pair) {
    return "["
        + list(
            count,
            i -> i == pair ? "[" + i + ", " + (i + 1) + "]" : "[" + (i < pair ? i : i + 1) + "]")
        + "]";
  }

  private static String type(int rank) {
    return "memref<"
        + "?x".repeat(rank)
        + "index, strided<["
        + list(rank, _ -> "?")
        + "], offset: ?>>";
  }
}
