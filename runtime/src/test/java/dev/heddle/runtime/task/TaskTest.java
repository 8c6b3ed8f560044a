package dev.heddle.runtime.task;

import static dev.heddle.runtime.task.Script.at;
import static dev.heddle.runtime.task.Script.runCleanly;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heddle.runtime.task.Generated.Combine;
import dev.heddle.runtime.task.Generated.Descend;
import dev.heddle.runtime.task.Generated.Fib;
import dev.heddle.runtime.task.Generated.TwoValues;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TaskTest {
  @OnEachPoolSize
  void forksAndJoins(int threads) {
    var fib = new Fib(22);
    runCleanly(fib, threads);
    assertThat(fib.word()).isEqualTo(17711);
  }

  @OnEachPoolSize
  void longChainNeedsNoStack(int threads) {
    var gate = new Promise(at(1));
    var entry =
        new Script(1)
            .await(
                worker -> {
                  Token tail = gate;
                  for (int i = 0; i < 300_000; i++) {
                    tail = Combine.execute(worker, gate, tail);
                  }
                  Promise.setAvailable(worker, gate, at(2));
                  return tail;
                });
    runCleanly(entry, threads);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 63, 64, 65, 1000, 100_000})
  void unwindingKeepsTheOrderOfEffects(int depth) {
    List<Long> expected = new ArrayList<>();
    for (long n = depth; n >= -depth; n--) {
      expected.add(n);
    }
    for (boolean plain : new boolean[] {true, false}) {
      List<Long> log = new ArrayList<>();
      var gate = new Promise(at(1));
      var callee = new Descend(depth, plain, gate, log);
      var entry =
          new Script(1)
              .thenStart(callee)
              .then(_ -> log.add(0L))
              .then(worker -> Promise.setAvailable(worker, gate, at(3)))
              .await(_ -> callee);
      runCleanly(entry, 2);
      // Plain callers wait with their callee; async ones carry on before the entry does.
      expected.remove(Long.valueOf(0));
      expected.add(plain ? depth : 2 * depth, 0L);
      assertThat(log).isEqualTo(expected);
      assertThat(callee.word()).isEqualTo(depth);
    }
  }

  @Test
  void plainCodeStartsDeepRecursion() {
    var callee = new Descend(10_000, false, new Group(0, at(1)), null);
    runCleanly(
        new Script(1)
            .then(callee::startFromPlainCode)
            .then(_ -> assertThat(callee.isAvailable()).isTrue()),
        1);
    assertThat(callee.word()).isEqualTo(10_000);
  }

  @OnEachPoolSize
  void furtherValuesAreDoneWithTheirTask(int threads) {
    var good = new TwoValues(1);
    var bad = new TwoValues(0);
    var entry =
        new Script(1)
            .then(good::spawn)
            .then(bad::spawn)
            .await(_ -> good.second)
            .awaitDone(_ -> bad.second)
            .then(worker -> assertThat(bad.second.isError(worker)).isTrue());
    runCleanly(entry, threads);
    assertThat(good.word()).isEqualTo(7);
    assertThat(good.second.reference(at(1))).isEqualTo("second");
  }

  @OnEachPoolSize
  void runOutlastsItsEntry(int threads) {
    var orphan = new Fib(15);
    runCleanly(new Script(1).then(orphan::spawn), threads);
    assertThat(orphan.word()).isEqualTo(610);
  }

  @OnEachPoolSize
  void noReadyTaskIsStrandedBehindBlockedOnes(int threads) {
    var all = new Rendezvous(threads);
    var gate = new Script(1);
    var entry =
        new Script(1)
            .then(
                worker -> {
                  for (int i = 0; i < threads; i++) {
                    new Script(2).then(_ -> all.meet()).spawnAfter(worker, gate);
                  }
                })
            .then(gate::spawn);
    runCleanly(entry, threads);
  }

  @Test
  void finishedTasksDoNotKeepTheirDependenciesAlive() {
    List<WeakReference<Token>> head = new ArrayList<>();
    List<Token> tail = new ArrayList<>();
    var entry =
        new Script(1)
            .await(
                worker -> {
                  Token first = new Script(2).spawned(worker);
                  head.add(new WeakReference<>(first));
                  tail.add(Combine.execute(worker, first, first));
                  return tail.getFirst();
                })
            .then(_ -> System.gc())
            .then(_ -> assertThat(head.getFirst().get()).isNull());
    runCleanly(entry, 1);
  }

  @OnEachPoolSize
  void groupRanksItsMembersAndWaitsForAll(int threads) {
    int size = 50_000;
    var group = new Group(size, at(1));
    var ran = new AtomicInteger();
    var entry =
        new Script(1)
            .await(
                worker -> {
                  for (long i = 0; i < size; i++) {
                    Task member = new Script(2).then(_ -> ran.incrementAndGet()).spawned(worker);
                    assertThat(group.add(worker, member, at(3))).isEqualTo(i);
                  }
                  return group;
                })
            .then(_ -> assertThat(ran).hasValue(size));
    runCleanly(entry, threads);
  }

  @Test
  void scratchKeepsItsContentsWhenItGrows() {
    runCleanly(
        new Script(1)
            .then(worker -> worker.words(1)[0] = 5)
            .then(worker -> assertThat(worker.words(1000)).startsWith(5).hasSize(1000)),
        1);
  }
}
