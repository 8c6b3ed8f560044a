package dev.heddle.ir.type;

/** The uninterpreted text of an unregistered dialect's type or attribute. */
public record OpaqueText(String dialectName, String data) {
  public OpaqueText {
    if (!ByteStrings.isIdentifier(dialectName) || dialectName.indexOf('.') >= 0) {
      throw new IllegalArgumentException("invalid dialect name '" + dialectName + "'");
    }
  }

  /** Writes {@code dialect.data} where that reads back, and {@code dialect<data>} otherwise. */
  public void print(TextSink out) {
    out.text(dialectName);
    if (isMnemonicAndBody()) {
      out.text('.').text(data);
    } else {
      out.text('<').text(data).text('>');
    }
  }

  private boolean isMnemonicAndBody() {
    int bracket = data.indexOf('<');
    String mnemonic = bracket < 0 ? data : data.substring(0, bracket);
    return ByteStrings.isIdentifier(mnemonic)
        && mnemonic.charAt(0) != '_'
        && mnemonic.indexOf('$') < 0
        && (bracket < 0 || data.endsWith(">"));
  }
}
