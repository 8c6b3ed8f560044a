package dev.heddle.ir;

import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.diag.DiagnosticException;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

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
    checkCount(op, info.successors(), op.successorCount(), "successor");
    for (int i = 0; i < info.memberCount(); i++) {
      Member member = info.member(i);
      if (member.role() == Member.Role.ATTRIBUTE) {
        checkAttribute(op, member);
      } else if (member.isValue()) {
        checkValues(op, member);
      }
    }
    for (int i = 0; i < info.memberCount(); i++) {
      Member.Tie tie = info.member(i).tie();
      if (tie != null) {
        checkTie(op, info.member(i), info.member(tie.source()));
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

  private static void checkValues(Operation op, Member member) {
    int count = op.count(member);
    if (member.arity() == Member.Arity.OPTIONAL && count > 1) {
      throw op.error("takes at most one " + member.name());
    }
    for (int i = 0; i < count && member.constraint() != TypeConstraint.ANY; i++) {
      Type type = op.value(member, i).type();
      if (!member.constraint().accepts(type)) {
        throw mismatch(op, member, member.constraint().description(), type);
      }
    }
  }

  private static void checkTie(Operation op, Member member, Member source) {
    int count = op.count(member);
    boolean pairwise = source.arity() == Member.Arity.MANY;
    if (pairwise && op.count(source) != count) {
      throw op.error("needs as many " + member.name() + " as " + source.name());
    }
    for (int i = 0; i < count; i++) {
      Type given = typeOf(op, source, pairwise ? i : 0);
      Type wanted = given == null ? null : op.info().tiedType(member, given);
      Type type = op.value(member, i).type();
      if (wanted != null && type != wanted) {
        throw mismatch(op, member, wanted + ", to match its " + source.name(), type);
      }
    }
  }

  private static @Nullable Type typeOf(Operation op, Member member, int index) {
    if (member.isValue()) {
      return index < op.count(member) ? op.value(member, index).type() : null;
    }
    return op.property(member.index()) instanceof TypedAttr typed ? typed.type() : null;
  }

  private static DiagnosticException mismatch(Operation op, Member member, String want, Type got) {
    return op.error("needs its " + member.name() + " to be " + want + ", but it is " + got);
  }
}
