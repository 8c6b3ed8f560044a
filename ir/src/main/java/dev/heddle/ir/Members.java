package dev.heddle.ir;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;

/** The members of one role, in order. Those of variable size share the spare values equally. */
public final class Members extends AbstractList<Member> implements RandomAccess {
  private final Member[] members;

  /** How many members of variable size come before each. */
  private final int[] variableBefore;

  private final int variable;

  Members(Member.Role role, Member[] all) {
    List<Member> own = new ArrayList<>();
    variableBefore = new int[all.length];
    int variableCount = 0;
    for (Member member : all) {
      if (member.role() == role) {
        variableBefore[own.size()] = variableCount;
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

  int startOf(int index, int total) {
    int before = variableBefore[index];
    return before == 0 ? index : index + before * (share(total) - 1);
  }

  int sizeOf(int index, int total) {
    return members[index].arity() == Member.Arity.ONE ? 1 : share(total);
  }

  private int share(int total) {
    return (total - fixedCount()) / variable;
  }

  /** Returns the part of {@code all} that belongs to the member with the given index. */
  public <T> List<T> slice(int index, List<T> all) {
    int start = startOf(index, all.size());
    return members.length == 1 ? all : all.subList(start, start + sizeOf(index, all.size()));
  }
}
