package dev.heddle.ir;

import dev.heddle.ir.attr.Location;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An SSA value: the result of an operation or the argument of a block. */
public abstract sealed class Value permits OpResult, BlockArgument {
  private Type type;
  private @Nullable String name;
  @Nullable Use firstUse;

  Value(Type type) {
    this.type = type;
  }

  public final Type type() {
    return type;
  }

  /** Returns the type, which the caller knows to be of the given kind. */
  public final <T extends Type> T type(Class<T> kind) {
    return kind.cast(type);
  }

  public final void setType(Type type) {
    this.type = type;
  }

  /** Returns what the source text called the value, with its {@code %}. It need not be unique. */
  public final @Nullable String name() {
    return name;
  }

  public final void setName(@Nullable String name) {
    this.name = name;
  }

  /** Returns the operation whose result this is, or null for a block argument. */
  public abstract @Nullable Operation definer();

  /** Returns the block in which the value is defined. */
  public abstract Block block();

  public abstract Location location();

  /** Returns the value's content if a constant operation defines it. */
  public final @Nullable Attribute constant() {
    return definer() instanceof ConstantLike constant ? constant.constantValue() : null;
  }

  public final boolean isUsed() {
    return firstUse != null;
  }

  public final boolean hasOneUse() {
    return firstUse != null && firstUse.next == null;
  }

  /** Returns the most recent use, from which {@link Use#next} leads to the others. */
  public final @Nullable Use firstUse() {
    return firstUse;
  }

  /** Returns a snapshot of the uses, most recent first. */
  public final List<Use> uses() {
    List<Use> uses = new ArrayList<>();
    for (Use use = firstUse; use != null; use = use.next) {
      uses.add(use);
    }
    return uses;
  }

  /** Redirects every use. A replacement that has no name takes over this value's. */
  public final void replaceUsesWith(Value replacement) {
    if (replacement.name == null) {
      replacement.name = name;
    }
    while (replacement != this && firstUse != null) {
      firstUse.set(replacement);
    }
  }

  public final void replaceUsesWith(Value replacement, Predicate<Use> where) {
    for (Use use : uses()) {
      if (where.test(use)) {
        use.set(replacement);
      }
    }
  }

  /** Whether the value is defined in a region of {@code op}, at any depth. */
  public final boolean isDefinedInside(Operation op) {
    Operation owner = block().parentOp();
    return owner != null && op.contains(owner);
  }

  public static List<Type> typesOf(List<? extends Value> values) {
    Type[] types = new Type[values.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = values.get(i).type();
    }
    return List.of(types);
  }
}
