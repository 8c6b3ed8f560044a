package dev.heddle.ir.attr;

import dev.heddle.ir.type.TextSink;
import org.jspecify.annotations.Nullable;

/** A place in a function, reached through a call. */
public record CallSiteLocation(Location callee, Location caller) implements Location {
  @Override
  public @Nullable FileLocation position() {
    FileLocation inner = callee.position();
    return inner != null ? inner : caller.position();
  }

  @Override
  public void print(TextSink out) {
    LocationAttr.of(callee).printNested(out.text("callsite("));
    LocationAttr.of(caller).printNested(out.text(" at "));
    out.text(')');
  }
}
