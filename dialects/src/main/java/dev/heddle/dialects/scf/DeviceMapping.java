package dev.heddle.dialects.scf;

/** An attribute that may stand in the {@code mapping} of a {@link Forall}. */
public interface DeviceMapping {
  /** Whether it restricts the processors that take part, rather than mapping a dimension. */
  default boolean isMask() {
    return false;
  }
}
