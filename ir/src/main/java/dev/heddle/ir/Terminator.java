package dev.heddle.ir;

/** An operation that ends a block. */
public interface Terminator extends OpInterface {
  static void verify(Terminator terminator) {
    terminator.op().require(terminator.op().next() == null, "must be the last op of its block");
  }
}
