package dev.heddle.analysis.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heddle.dialects.cf.Cf;
import dev.heddle.dialects.cf.Edge;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.Location;
import dev.heddle.ir.builtin.Builtin;
import dev.heddle.ir.type.IntegerType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Cycles and liveness on random graphs, against their definitions worked out by brute force. */
class FlowTest {
  private static final int GRAPHS = 300;

  @Test
  void cyclesAreTheComponentsLeftWithoutOuterHeaders() {
    for (int seed = 0; seed < GRAPHS; seed++) {
      DepthFirstOrder order = new DepthFirstOrder(randomGraph(seed));
      checkCycles(new Cycles(order), order.preorder(), null);
    }
  }

  /** Checks the cycles among some blocks, which are in preorder, directly inside {@code outer}. */
  private static void checkCycles(Cycles cycles, List<Block> blocks, Cycle outer) {
    Set<Block> done = new HashSet<>();
    for (Block block : blocks) {
      List<Block> component = new ArrayList<>(blocks);
      component.removeIf(other -> !leads(block, other, blocks) || !leads(other, block, blocks));
      if (component.isEmpty()) {
        assertThat(cycles.around(block)).isSameAs(outer);
      } else if (done.addAll(component)) {
        Cycle cycle = cycles.around(block);
        assertThat(cycle.header()).isSameAs(block);
        assertThat(cycle.parent()).isSameAs(outer);
        checkCycles(cycles, component.subList(1, component.size()), cycle);
      }
    }
  }

  @Test
  void aValueIsLiveWhereAUseCanBeReachedWithoutItsDefinition() {
    for (int seed = 0; seed < GRAPHS; seed++) {
      Region region = randomGraph(seed);
      Liveness liveness = new Liveness(region);
      for (Block home : region.blocks()) {
        Value value = home.first().result(0);
        List<Block> others = new ArrayList<>(region.blocks());
        others.remove(home);
        for (Block block : others) {
          boolean isLive =
              value.uses().stream()
                  .map(use -> use.user().block())
                  .anyMatch(user -> user == block || leads(block, user, others));
          assertThat(liveness.atStartOf(block).contains(value))
              .as("seed %d", seed)
              .isEqualTo(isLive);
        }
        assertThat(liveness.atStartOf(home)).doesNotContain(value);
      }
    }
  }

  @Test
  void reversePostorderGoesBackOnlyInsideCycles() {
    for (int seed = 0; seed < GRAPHS; seed++) {
      List<Block> blocks = new DepthFirstOrder(randomGraph(seed)).reversePostorder();
      for (Block block : blocks) {
        for (Block successor : block.successors()) {
          assertThat(
                  blocks.indexOf(successor) > blocks.indexOf(block)
                      || leads(successor, block, blocks))
              .isTrue();
        }
      }
    }
  }

  /**
   * Whether a path of one or more edges, all to allowed blocks, leads from one block to another.
   */
  private static boolean leads(Block from, Block to, List<Block> allowed) {
    Set<Block> seen = new HashSet<>();
    Deque<Block> pending = new ArrayDeque<>(List.of(from));
    while (!pending.isEmpty()) {
      pending.pop().successors().stream()
          .filter(allowed::contains)
          .filter(seen::add)
          .forEach(pending::add);
    }
    return seen.contains(to);
  }

  /** Each block defines a value, and switches on that of any block; dominance plays no part. */
  private static Region randomGraph(int seed) {
    Random random = new Random(seed * 0x9e3779b97f4a7c15L);
    Region region = new Region();
    List<Value> values = new ArrayList<>();
    for (int count = random.nextInt(2, 12); count > 0; count--) {
      Builder builder =
          Builder.atEnd(region.addBlock(List.of(), Location.UNKNOWN), Location.UNKNOWN);
      values.add(
          Builtin.unrealizedConversionCast(builder, List.of(IntegerType.I32), List.of()).result(0));
    }
    for (Value own : values) {
      List<Edge> edges =
          random
              .ints(random.nextInt(1, 4), 1, values.size())
              .mapToObj(i -> new Edge(values.get(i).block()))
              .toList();
      Cf.switchOp(
          Builder.atEnd(own.block(), Location.UNKNOWN),
          values.get(random.nextInt(values.size())),
          edges.getFirst(),
          IntStream.range(1, edges.size()).mapToObj(IntegerAttr::i32).toList(),
          edges.subList(1, edges.size()));
    }
    return region;
  }
}
