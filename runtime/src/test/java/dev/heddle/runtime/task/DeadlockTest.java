package dev.heddle.runtime.task;

import static dev.heddle.runtime.task.Script.at;
import static dev.heddle.runtime.task.Script.faultOf;
import static dev.heddle.runtime.task.Script.runCleanly;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heddle.runtime.fault.Fault;
import dev.heddle.runtime.task.Generated.Descend;
import java.util.List;

class DeadlockTest {
  private static List<String> notes(Fault fault) {
    return fault.notes().stream().map(n -> n.site().line() + ": " + n.message()).toList();
  }

  @OnEachPoolSize
  void pointsAtTheInnermostWaitOfTheEntry(int threads) {
    var entry = new Script(1).thenCall(new Descend(500, true, new Promise(at(20)), null));
    Fault fault = faultOf(entry, threads);
    assertThat(fault)
        .hasToString(
            "descend.mlir:3:5: deadlock: no task can make progress, and this op waits for the"
                + " token created at line 20, which nothing has made available");
    assertThat(fault.notes()).isEmpty();
  }

  @OnEachPoolSize
  void countsEqualWaitsTogetherEvenIfTheEntryDoesNotDependOnThem(int threads) {
    var group = new Group(3, at(10));
    var never = new Promise(at(20));
    var entry = new Script(1).then(w -> group.add(w, new Script(5).spawned(w), at(2)));
    for (int i = 0; i < 4; i++) {
      Task inner = new Script(30).await(_ -> never);
      entry.then(inner::spawn).then(new Script(40).await(_ -> inner)::spawn);
    }
    Fault fault = faultOf(entry.await(_ -> group), threads);
    assertThat(fault).hasMessageEndingWith("at line 10, which has only 1 of its 3 members");
    assertThat(notes(fault))
        .containsExactly(
            "31: 4 tasks wait here for the token created at line 20,"
                + " which nothing has made available",
            "41: 4 tasks wait here for the task started at line 30");
  }

  @OnEachPoolSize
  void findsACycleThroughAGroup(int threads) {
    var group = new Group(1, at(10));
    Task member = new Script(20).await(_ -> group);
    var entry =
        new Script(1).then(member::spawn).then(w -> group.add(w, member, at(2))).await(_ -> member);
    assertThat(notes(faultOf(entry, threads)))
        .containsExactly(
            "21: a task waits here for the group created at line 10,"
                + " in which 0 of 1 members have finished");
  }

  @OnEachPoolSize
  void stuckTaskIsHarmlessOnceTheEntryHasReturned(int threads) {
    runCleanly(new Script(1).then(new Script(2).await(_ -> new Promise(at(3)))::spawn), threads);
  }
}
