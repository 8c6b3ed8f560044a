package dev.heddle.ir;

/** An operation that may turn out to equal existing values or constants. */
public interface Foldable extends OpInterface {
  /**
   * Reports each result's replacement to {@code folder} and returns true, or returns false. A fold
   * changes nothing in the IR, and learns of constant operands from the folder alone.
   */
  boolean fold(Folder folder);
}
