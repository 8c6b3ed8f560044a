package dev.heddle.ir.unique;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable value of which at most one instance exists. A subclass hands the parameters that
 * identify it to this constructor, and its factory returns {@code unique(new Subclass(...))}.
 */
public abstract class Uniqued {
  private static final Interner INTERNER = new Interner();

  private final @Nullable Object[] parameters;
  private final int hash;

  /** Parameters are compared with {@code equals}, and arrays by content; none may change later. */
  protected Uniqued(@Nullable Object... parameters) {
    this.parameters = parameters;
    int combined = getClass().getName().hashCode();
    for (Object parameter : parameters) {
      combined = (Integer.rotateLeft(combined, 13) ^ hashOf(parameter)) * 0x9E3779B1;
    }
    this.hash = combined ^ (combined >>> 16);
  }

  /** The one instance with the candidate's class and parameters. */
  @SuppressWarnings("unchecked") // Only instances of the same class match.
  protected static <T extends Uniqued> T unique(T candidate) {
    return (T) INTERNER.intern(candidate);
  }

  final boolean matches(Uniqued other) {
    return getClass() == other.getClass() && Arrays.deepEquals(parameters, other.parameters);
  }

  /** Depends on the parameters alone, so hash tables iterate in the same order in every run. */
  @Override
  @SuppressWarnings("EqualsHashCode") // Equality is identity.
  public final int hashCode() {
    return hash;
  }

  private static int hashOf(@Nullable Object parameter) {
    if (parameter == null) {
      return 0;
    }
    if (parameter instanceof Enum<?> constant) {
      return constant.ordinal();
    }
    return parameter.getClass().isArray()
        ? Arrays.deepHashCode(new Object[] {parameter})
        : parameter.hashCode();
  }
}
