package dev.heddle.ir;

import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A named family of operations, types and attributes. Its operations load on first use. */
public abstract class Dialect {
  private final String name;

  protected Dialect(String name) {
    this.name = name;
  }

  public final String name() {
    return name;
  }

  /** Finds an operation by its name without the dialect's prefix. */
  public abstract @Nullable OpInfo lookup(String mnemonic);

  /** Returns the names of all operations, without the dialect's prefix. */
  public abstract List<String> mnemonics();

  /** Builds a constant that a fold of one of the dialect's operations produced, if it can. */
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return null;
  }

  /** Checks a discardable attribute, of an operation of any dialect, whose name has this prefix. */
  public void verifyAttribute(Operation op, String name, Attribute value) {}
}
