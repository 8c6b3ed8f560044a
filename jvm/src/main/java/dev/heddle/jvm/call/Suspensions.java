package dev.heddle.jvm.call;

import static java.lang.constant.ConstantDescs.CD_int;

import dev.heddle.ir.Operation;
import dev.heddle.jvm.code.Code;
import java.lang.classfile.Label;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The ops of a task at which it may return to the scheduler. Each is a state, counted from 1. */
public final class Suspensions {
  private final Map<Operation, Integer> states = new LinkedHashMap<>();
  private final Map<Operation, Label> resumptions = new IdentityHashMap<>();

  public void add(Operation op, Label resumption) {
    states.put(op, states.size() + 1);
    resumptions.put(op, resumption);
  }

  public Set<Operation> ops() {
    return states.keySet();
  }

  public int stateAt(Operation op) {
    return Objects.requireNonNull(states.get(op));
  }

  /** Where the task goes on, just after the op. */
  public Label resumption(Operation op) {
    return Objects.requireNonNull(resumptions.get(op));
  }

  /** Records that the task is at this op: it goes on from there, and faults point there. */
  void reach(Code code, Operation op) {
    code.out().aload(0).loadConstant(stateAt(op)).putfield(code.fields().owner(), "state", CD_int);
  }
}
