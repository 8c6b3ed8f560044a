package dev.heddle.runtime.task;

import static dev.heddle.runtime.task.Script.at;
import static dev.heddle.runtime.task.Script.runCleanly;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heddle.runtime.task.Generated.Combine;
import dev.heddle.runtime.task.Generated.Descend;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicIntegerArray;

/** Looks for lost wake-ups and false deadlocks. {@code -Dheddle.seeds=N} makes it look longer. */
class RandomGraphTest {
  private static final int SEEDS = Integer.getInteger("heddle.seeds", 100);

  @OnEachPoolSize
  void everyNodeRunsOnceAndAfterItsDependencies(int threads) {
    for (int seed = 0; seed < SEEDS; seed++) {
      var graph = new Graph(new Random(seed));
      runCleanly(graph.entry(), threads);
      for (int node = 0; node < graph.runs.length(); node++) {
        assertThat(graph.runs.get(node)).as("seed %d, node %d", seed, node).isOne();
      }
    }
  }

  private static final class Graph {
    final AtomicIntegerArray runs;
    private final Random random;
    private final List<Token> tokens = new ArrayList<>();

    Graph(Random random) {
      this.random = random;
      runs = new AtomicIntegerArray(1 + random.nextInt(random.nextBoolean() ? 10 : 600));
    }

    /** Starts the nodes in random order, so that tasks wait for others that have not started. */
    Task entry() {
      var all = new Group(runs.length(), at(1));
      List<Task> nodes = new ArrayList<>();
      while (nodes.size() < runs.length()) {
        nodes.add(node(nodes.size()));
      }
      Collections.shuffle(nodes, random);
      var entry = new Script(1);
      for (Task node : nodes) {
        switch (random.nextInt(3)) {
          case 0 -> entry.then(node::spawn);
          case 1 -> entry.thenStart(node);
          default -> entry.then(new Script(2).then(node::spawn)::spawn);
        }
      }
      // Each node has a promise, since its own token may not be used before it is started.
      return entry.then(w -> tokens.forEach(t -> all.add(w, t, at(3)))).await(_ -> all);
    }

    private Task node(int index) {
      var node = new Script(10);
      for (int i = index == 0 ? 0 : random.nextInt(4); i > 0; i--) {
        int dependency = index - 1 - random.nextInt(Math.min(index, 20));
        addWait(node, tokens.get(dependency));
        node.then(_ -> assertThat(runs.get(dependency)).isOne());
      }
      // Now and then long enough for the other workers to fall asleep.
      long nanos = random.nextInt(40) == 0 ? random.nextLong(2 * WorkLoop.SPIN_NANOS) : 0;
      var done = new Promise(at(11));
      tokens.add(done);
      return node.then(_ -> spin(nanos))
          .then(_ -> runs.incrementAndGet(index))
          .then(worker -> Promise.setAvailable(worker, done, at(12)));
    }

    private void addWait(Script node, Token token) {
      switch (random.nextInt(4)) {
        case 0 -> node.await(_ -> token);
        case 1 -> node.await(worker -> Combine.execute(worker, token, token));
        case 2 -> node.thenCall(new Descend(random.nextInt(100), true, token, null));
        default -> node.await(worker -> groupOf(worker, token, new Script(20).spawned(worker)));
      }
    }

    private static Group groupOf(Worker worker, Token a, Token b) {
      var group = new Group(2, at(30));
      group.add(worker, a, at(31));
      group.add(worker, b, at(32));
      return group;
    }

    private static void spin(long nanos) {
      for (long start = System.nanoTime(); System.nanoTime() - start < nanos; ) {
        Thread.onSpinWait();
      }
    }
  }
}
