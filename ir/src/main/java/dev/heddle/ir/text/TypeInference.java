package dev.heddle.ir.text;

import dev.heddle.ir.Member;
import dev.heddle.ir.OpState;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the types that an op's text leaves out, from those that it gives. */
record TypeInference(OpState state, Slot[] slots) {
  /** Returns null if nothing tells the types. */
  Type @Nullable [] typesOf(Member member) {
    return typesOf(member, null);
  }

  /** Follows the ties, which form trees, in every direction but the one it came from. */
  private Type @Nullable [] typesOf(Member member, @Nullable Member asking) {
    Slot slot = slots[member.position()];
    if (slot.types != null) {
      return slot.types;
    }
    if (member.role() == Member.Role.ATTRIBUTE) {
      return state.property(member.index()) instanceof TypedAttr typed
          ? new Type[] {typed.type()}
          : null;
    }
    if (member.constraint().onlyType() instanceof Type only) {
      return repeat(only, member);
    }
    Type[] tied = fromSource(member, asking);
    return tied != null ? tied : fromDependants(member, asking);
  }

  private Type @Nullable [] fromSource(Member member, @Nullable Member asking) {
    Member.Tie tie = member.tie();
    if (tie == null) {
      return null;
    }
    Member source = state.info().member(tie.source());
    Type[] types = source == asking ? null : typesOf(source, member);
    if (types == null || types.length == 0) {
      return types;
    }
    if (source.arity() != Member.Arity.MANY) {
      return repeat(state.info().tiedType(member, types[0]), member);
    }
    Type[] tied = new Type[types.length];
    for (int i = 0; i < tied.length; i++) {
      tied[i] = state.info().tiedType(member, types[i]);
    }
    return tied;
  }

  private Type @Nullable [] fromDependants(Member member, @Nullable Member asking) {
    for (int i = 0; i < slots.length; i++) {
      Member other = state.info().member(i);
      Member.Tie tie = other.tie();
      if (other != asking && tie != null && !tie.derived() && tie.source() == member.position()) {
        Type[] types = typesOf(other, member);
        if (types != null && other.arity() == member.arity()) {
          return types;
        }
      }
    }
    return null;
  }

  private Type[] repeat(Type type, Member member) {
    if (member.arity() == Member.Arity.ONE) {
      return new Type[] {type};
    }
    Type[] types = new Type[slots[member.position()].names.length];
    Arrays.fill(types, type);
    return types;
  }
}
