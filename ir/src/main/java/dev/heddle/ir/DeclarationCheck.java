package dev.heddle.ir;

import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.diag.DiagnosticException;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import java.util.List;

/** Checks that an operation has the members that its declaration lists, of the declared types. */
final class DeclarationCheck {
  private DeclarationCheck() {}

  static void run(Operation op) {
    OpInfo info = op.info();
    if (op.segments == null) {
      checkCount(op, info.operands(), op.operandCount(), "operand");
    } else {
      checkSegments(op, op.segments);
    }
    checkCount(op, info.results(), op.resultCount(), "result");
    checkCount(op, info.regions(), op.regionCount(), "region");
    checkCount(op, info.successors(), op.successors().size(), "successor");
    for (Member member : info.properties()) {
      checkAttribute(op, member);
    }
    for (Member member : info.operands()) {
      checkValues(op, member, op.operandGroup(member.index()));
    }
    for (Member member : info.results()) {
      checkValues(op, member, op.resultGroup(member.index()));
    }
    for (Member member : info.members()) {
      if (member.tie() != null) {
        checkTie(op, member, info.member(member.tie().source()));
      }
    }
  }

  private static void checkCount(Operation op, Members members, int count, String noun) {
    if (!members.admits(count)) {
      int wanted = members.fixedCount();
      String bound = members.variableCount() == 0 ? "" : "at least ";
      String plural = wanted == 1 ? "" : "s";
      throw op.error("needs " + bound + wanted + " " + noun + plural + ", but has " + count);
    }
  }

  private static void checkSegments(Operation op, int[] sizes) {
    Members members = op.info().operands();
    boolean valid = sizes.length == members.size();
    long total = 0;
    for (int i = 0; valid && i < sizes.length; i++) {
      valid = members.get(i).arity() == Member.Arity.ONE ? sizes[i] == 1 : sizes[i] >= 0;
      total += sizes[i];
    }
    if (!valid || total != op.operandCount()) {
      String groups = " to divide its operands into " + members.size() + " groups";
      throw op.error("needs " + OpInfo.SEGMENT_SIZES + groups);
    }
  }

  private static void checkAttribute(Operation op, Member member) {
    Attribute value = op.property(member.index());
    AttributeKind<?> kind = member.attribute().kind();
    if (value == null ? member.arity() == Member.Arity.ONE : !kind.accepts(value)) {
      throw op.error(
          "needs attribute '" + member.attributeName() + "' to be " + kind.description());
    }
  }

  private static void checkValues(Operation op, Member member, List<Value> values) {
    if (member.arity() == Member.Arity.OPTIONAL && values.size() > 1) {
      throw op.error("takes at most one " + member.name());
    }
    for (Value value : values) {
      if (!member.constraint().accepts(value.type())) {
        throw mismatch(op, member, member.constraint().description(), value.type());
      }
    }
  }

  private static void checkTie(Operation op, Member member, Member source) {
    List<Type> sources = typesOf(op, source);
    List<Type> types = typesOf(op, member);
    boolean pairwise = source.arity() == Member.Arity.MANY;
    if (pairwise && sources.size() != types.size()) {
      throw op.error("needs as many " + member.name() + " as " + source.name());
    }
    for (int i = 0; i < types.size() && !sources.isEmpty(); i++) {
      Type wanted = op.info().tiedType(member, sources.get(pairwise ? i : 0));
      if (types.get(i) != wanted) {
        throw mismatch(op, member, wanted + ", to match its " + source.name(), types.get(i));
      }
    }
  }

  private static List<Type> typesOf(Operation op, Member member) {
    return switch (member.role()) {
      case OPERAND -> Value.typesOf(op.operandGroup(member.index()));
      case RESULT -> Value.typesOf(op.resultGroup(member.index()));
      default ->
          op.property(member.index()) instanceof TypedAttr typed
              ? List.of(typed.type())
              : List.of();
    };
  }

  private static DiagnosticException mismatch(Operation op, Member member, String want, Type got) {
    return op.error("needs its " + member.name() + " to be " + want + ", but it is " + got);
  }
}
