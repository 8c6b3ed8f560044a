package dev.heddle.ir.attr;

import dev.heddle.ir.type.TextSink;
import org.jspecify.annotations.Nullable;

/** A name given to another location. */
public record NameLocation(String name, Location child) implements Location {
  @Override
  public @Nullable FileLocation position() {
    return child.position();
  }

  @Override
  public void print(TextSink out) {
    out.quoted(name);
    if (!(child instanceof UnknownLocation)) {
      LocationAttr.of(child).printNested(out.text('('));
      out.text(')');
    }
  }
}
