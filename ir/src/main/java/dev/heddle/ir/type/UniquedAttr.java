package dev.heddle.ir.type;

import dev.heddle.ir.unique.Uniqued;
import org.jspecify.annotations.Nullable;

/** The base of every attribute that is not a Java enum. */
public abstract class UniquedAttr extends Uniqued implements Attribute {
  protected UniquedAttr(@Nullable Object... parameters) {
    super(parameters);
  }

  @Override
  public final String toString() {
    return new StringSink().attribute(this).toString();
  }
}
