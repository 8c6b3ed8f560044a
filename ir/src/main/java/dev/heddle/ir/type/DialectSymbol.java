package dev.heddle.ir.type;

/** A type or attribute that a dialect defines, such as {@code !async.value<f32>}. */
public interface DialectSymbol {
  String dialectName();

  String mnemonic();

  /** Writes what follows the mnemonic, brackets included. Op formats print only this. */
  void printBody(TextSink out);

  /**
   * Whether the body is empty or in angle brackets. If not, the full form is {@code #gpu<dim x>}
   * rather than {@code #gpu.dim<x>}.
   */
  default boolean hasBracketedBody() {
    return true;
  }

  /** Whether a file defines the attribute once at its top, under an alias like its mnemonic. */
  default boolean hasAlias() {
    return false;
  }

  /** Writes the full form, starting with {@code !} or {@code #}. */
  default void printQualified(char sigil, TextSink out) {
    out.text(sigil).text(dialectName());
    if (hasBracketedBody()) {
      printBody(out.text('.').text(mnemonic()));
    } else {
      printBody(out.text('<').text(mnemonic()).text(' '));
      out.text('>');
    }
  }
}
