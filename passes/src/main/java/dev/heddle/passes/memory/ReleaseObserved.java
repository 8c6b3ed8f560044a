package dev.heddle.passes.memory;

import dev.heddle.dialects.core.Observe;
import dev.heddle.ir.Operation;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import java.util.List;

/** Undoes {@link KeepFaults} for the values that have turned out to be needed anyway. */
public final class ReleaseObserved implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "release-observed",
          "Removes each core.observe of a value that has another use.",
          ReleaseObserved::new);

  @Override
  public boolean run(Operation root) {
    List<Observe> observers = root.collect(Observe.class);
    for (Observe observer : observers) {
      if (!observer.value().hasOneUse() || observer.value().constant() != null) {
        observer.erase();
      }
    }
    return !observers.isEmpty();
  }
}
