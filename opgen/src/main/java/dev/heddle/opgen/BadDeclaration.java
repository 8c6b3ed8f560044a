package dev.heddle.opgen;

/** A mistake in an op declaration, which becomes a compile error at that op. */
final class BadDeclaration extends RuntimeException {
  private static final long serialVersionUID = 1;

  BadDeclaration(String message) {
    super(message);
  }
}
