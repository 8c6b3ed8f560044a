package dev.heddle.ir;

import dev.heddle.ir.type.Attribute;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operation that no known dialect declares. Nothing may be assumed about what it does. */
public final class UnregisteredOp extends Operation {
  private final OpInfo info;

  /** Makes the prototype of a new kind. */
  private UnregisteredOp(String name) {
    Member.Property properties =
        new Member.Property(
            "", new AttributeKind.Plain<>(Attribute.class, "an attribute", null), null, false);
    Member member =
        new Member(
            Member.Role.ATTRIBUTE,
            "properties",
            0,
            0,
            Member.Arity.OPTIONAL,
            TypeConstraint.ANY,
            null,
            properties);
    this.info = new OpInfo(new Foreign(name), name, "", "", this, member);
  }

  private UnregisteredOp(OpInfo info) {
    this.info = info;
  }

  /**
   * Describes operations of the given name. Their one property holds all between the {@code <>}.
   */
  public static OpInfo kind(String name) {
    return new UnregisteredOp(name).info;
  }

  @Override
  public OpInfo info() {
    return info;
  }

  @Override
  protected Operation blank() {
    return new UnregisteredOp(info);
  }

  private static final class Foreign extends Dialect {
    Foreign(String opName) {
      super(opName.substring(0, Math.max(0, opName.indexOf('.'))));
    }

    @Override
    public @Nullable OpInfo lookup(String mnemonic) {
      return null;
    }

    @Override
    public List<String> mnemonics() {
      return List.of();
    }
  }
}
