package dev.heddle.ir;

/**
 * The root of the traits and interfaces of operations. If a subinterface declares {@code static
 * void verify(ThatInterface op)}, the verifier runs it on every operation that implements it.
 */
public interface OpInterface {
  default Operation op() {
    return (Operation) this;
  }
}
