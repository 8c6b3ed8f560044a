package dev.heddle.dialects.scf;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Use;
import dev.heddle.ir.Value;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Merges a conditional with the next op, if that tests the same condition or its negation. */
final class AdjacentIfs {
  private AdjacentIfs() {}

  static boolean merge(If first, Rewriter rewriter) {
    if (!(first.next() instanceof If second)) {
      return false;
    }
    boolean same = first.condition() == second.condition();
    if (!same
        && If.negated(second.condition()) != first.condition()
        && If.negated(first.condition()) != second.condition()) {
      return false;
    }
    append(first, first.thenRegion(), same ? second.thenRegion() : second.elseRegion(), rewriter);
    append(first, first.elseRegion(), same ? second.elseRegion() : second.thenRegion(), rewriter);
    if (second.resultCount() == 0) {
      rewriter.erase(second);
      return rewriter.modified(first);
    }
    List<Type> types = new ArrayList<>(first.resultTypes());
    types.addAll(second.resultTypes());
    List<Value> results =
        Rebuilding.withRegionsOf(first, first.operands(), types, rewriter).results();
    rewriter.replace(second, results.subList(first.resultCount(), results.size()));
    return rewriter.replace(first, results.subList(0, first.resultCount()));
  }

  /** Moves the contents of {@code source} to the end of the branch of {@code first} on its path. */
  private static void append(If first, Region target, Region source, Rewriter rewriter) {
    if (source.isEmpty()) {
      return;
    }
    if (target.isEmpty()) {
      first.ensureTerminator(target, first.location());
    }
    Operation exit = target.entry().terminator();
    for (int i = 0; i < first.resultCount(); i++) {
      for (Use use : first.result(i).uses()) {
        if (source.contains(use.user())) {
          use.set(exit.operand(i));
          rewriter.modified(use.user());
        }
      }
    }
    List<Value> yielded = new ArrayList<>(exit.operands());
    yielded.addAll(Rebuilding.inline(source.entry(), List.of(), exit, rewriter));
    exit.setOperands(yielded);
  }
}
