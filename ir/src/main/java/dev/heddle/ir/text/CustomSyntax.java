package dev.heddle.ir.text;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.OpState;

/** An operation whose syntax is written by hand, because no format string describes it. */
public interface CustomSyntax extends OpInterface {
  /** Reads what follows the op's name. It is called on an empty op, so it must not read members. */
  void parse(Parser parser, OpState state);

  /** Writes what follows the op's name, beginning with any space. */
  void print(Printer printer);
}
