package dev.heddle.ir;

import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** A set of types that an operand or result may have. */
public abstract class TypeConstraint {
  public static final TypeConstraint ANY = instanceOf(Type.class, "any type");

  private final String description;

  /** The description completes "must be ...". */
  protected TypeConstraint(String description) {
    this.description = description;
  }

  public abstract boolean accepts(Type type);

  /** Returns the one type that is accepted, if there is only one: the syntax can then omit it. */
  public @Nullable Type onlyType() {
    return null;
  }

  public final String description() {
    return description;
  }

  public static TypeConstraint instanceOf(Class<? extends Type> kind, String description) {
    return new TypeConstraint(description) {
      @Override
      public boolean accepts(Type type) {
        return kind.isInstance(type);
      }
    };
  }

  /** Accepts one type alone. */
  public static class Exactly extends TypeConstraint {
    private final Type only;

    public Exactly(Type only) {
      super(only.toString());
      this.only = only;
    }

    @Override
    public final boolean accepts(Type type) {
      return type == only;
    }

    @Override
    public final Type onlyType() {
      return only;
    }
  }
}
