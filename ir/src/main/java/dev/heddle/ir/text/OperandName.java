package dev.heddle.ir.text;

/** A use of a value, {@code %name} or {@code %name#number}, whose type is not known yet. */
public record OperandName(String name, int number, int offset) {
  @Override
  public String toString() {
    return number == 0 ? name : name + "#" + number;
  }
}
