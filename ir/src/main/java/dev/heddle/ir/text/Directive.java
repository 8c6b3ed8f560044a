package dev.heddle.ir.text;

import java.util.List;

/**
 * The hand-written part of a format: {@code custom<Name>(...)} stands for the class {@code Name},
 * which gets one slot for each argument. The format prints a space before it, unless it is preceded
 * by the empty literal.
 */
public interface Directive {
  void parse(Parser parser, List<Slot> slots);

  void print(Printer printer, List<Slot> slots);

  /** Implemented by generated code, for the directives that an op's format names. */
  interface Source {
    Directive directive(String name);
  }
}
