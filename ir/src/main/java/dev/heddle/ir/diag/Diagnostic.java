package dev.heddle.ir.diag;

import dev.heddle.ir.attr.FileLocation;
import dev.heddle.ir.attr.Keyword;
import dev.heddle.ir.attr.Location;
import java.util.ArrayList;
import java.util.List;

/** A message about a place in a program, with notes on the other places involved. */
public record Diagnostic(
    Severity severity, Location location, String message, List<Diagnostic> notes) {
  /** How serious a diagnostic is. */
  public enum Severity implements Keyword {
    ERROR,
    WARNING,
    REMARK,
    NOTE
  }

  public Diagnostic {
    notes = List.copyOf(notes);
  }

  public static Diagnostic error(Location location, String message) {
    return new Diagnostic(Severity.ERROR, location, message, List.of());
  }

  public static Diagnostic warning(Location location, String message) {
    return new Diagnostic(Severity.WARNING, location, message, List.of());
  }

  public static Diagnostic remark(Location location, String message) {
    return new Diagnostic(Severity.REMARK, location, message, List.of());
  }

  /** This diagnostic with one more note. */
  public Diagnostic withNote(Location place, String text) {
    List<Diagnostic> more = new ArrayList<>(notes);
    more.add(new Diagnostic(Severity.NOTE, place, text, List.of()));
    return new Diagnostic(severity, location, message, more);
  }

  /** The line {@code FILE:LINE:COL: error: message}, without a position if none is known. */
  @Override
  public String toString() {
    FileLocation position = location.position();
    return (position == null ? "" : position + ": ") + severity.keyword() + ": " + message;
  }
}
