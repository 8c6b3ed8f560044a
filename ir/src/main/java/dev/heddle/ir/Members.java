package dev.heddle.ir;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/** The members of one role, in order. Those of variable size share the spare values equally. */
public final class Members extends AbstractList<Member> {
  private final Member[] members;
  private final int variable;

  Members(Member.Role role, List<Member> all) {
    List<Member> own = new ArrayList<>();
    int variableCount = 0;
    for (Member member : all) {
      if (member.role() == role) {
        own.add(member);
        variableCount += member.arity() == Member.Arity.ONE ? 0 : 1;
      }
    }
    this.members = own.toArray(new Member[0]);
    this.variable = variableCount;
  }

  @Override
  public Member get(int index) {
    return members[index];
  }

  @Override
  public int size() {
    return members.length;
  }

  int variableCount() {
    return variable;
  }

  int fixedCount() {
    return members.length - variable;
  }

  /** Whether {@code total} values can be dealt out to the members. */
  boolean admits(int total) {
    int spare = total - fixedCount();
    return variable == 0 ? spare == 0 : spare >= 0 && spare % variable == 0;
  }

  int sizeOf(int index, int total) {
    return members[index].arity() == Member.Arity.ONE ? 1 : (total - fixedCount()) / variable;
  }

  /** Returns the part of {@code all} that belongs to the member with the given index. */
  public <T> List<T> slice(int index, List<T> all) {
    int start = 0;
    for (int i = 0; i < index; i++) {
      start += sizeOf(i, all.size());
    }
    return all.subList(start, start + sizeOf(index, all.size()));
  }
}
