package dev.heddle.ir;

import dev.heddle.ir.diag.Diagnostic;
import dev.heddle.ir.diag.DiagnosticException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that IR is well formed. It stops at the first error in each isolated operation. */
public final class Verifier {
  private final List<Diagnostic> errors = new ArrayList<>();
  private final SymbolTables symbols = new SymbolTables();
  private List<SymbolUser> symbolUsers = new ArrayList<>();

  private Verifier() {}

  /**
   * Verifies an operation and all inside it.
   *
   * @throws DiagnosticException with every error found
   */
  public static void verify(Operation root) {
    Verifier verifier = new Verifier();
    verifier.verifyIsolated(root);
    if (!verifier.errors.isEmpty()) {
      throw new DiagnosticException(verifier.errors);
    }
  }

  private void verifyIsolated(Operation op) {
    int before = errors.size();
    try {
      verifyOp(op);
      if (errors.size() == before) {
        verifyUses(op, op, new Dominance());
      }
    } catch (DiagnosticException failure) {
      errors.addAll(failure.diagnostics());
    }
  }

  private void verifyOp(Operation op) {
    if (!(op instanceof UnregisteredOp)) {
      DeclarationCheck.run(op);
      op.verifyTraits();
      op.verify();
    }
    List<SymbolUser> outerUsers = symbolUsers;
    if (op instanceof SymbolUser user) {
      outerUsers.add(user);
    }
    int before = errors.size();
    List<SymbolUser> users = op instanceof SymbolScope ? new ArrayList<>() : outerUsers;
    symbolUsers = users;
    try {
      for (int i = 0; i < op.regionCount(); i++) {
        verifyRegion(op, op.region(i));
      }
    } finally {
      symbolUsers = outerUsers;
    }
    if (errors.size() == before) {
      op.verifyRegions();
      if (op instanceof SymbolScope) {
        symbols.of(op);
        users.forEach(user -> user.verifySymbolUses(symbols));
      }
    }
  }

  private void verifyRegion(Operation owner, Region region) {
    if (region.isEmpty()) {
      return;
    }
    owner.require(region.entry().branches.isEmpty(), "has an entry block that is branched to");
    owner.require(
        !(owner instanceof GraphRegions) || region.hasOneBlock(), "allows one block in a region");
    boolean needsTerminator =
        !region.hasOneBlock()
            || !(owner instanceof NoTerminator || owner instanceof UnregisteredOp);
    for (Block block = region.first(); block != null; block = block.next) {
      for (Operation op = block.first(); op != null; op = op.next) {
        verifyBranch(op, region);
        if (op instanceof IsolatedFromAbove) {
          verifyIsolated(op);
        } else {
          verifyOp(op);
        }
      }
      if (needsTerminator) {
        owner.require(!block.isEmpty(), "has an empty block, which lacks a terminator");
        Operation last = block.terminator();
        last.require(
            last instanceof Terminator || last instanceof UnregisteredOp,
            "ends a block, but is no terminator");
      }
    }
  }

  private static void verifyBranch(Operation op, Region region) {
    for (Block successor : op.successors()) {
      op.require(op.next == null, "has successors, so it must be the last op of its block");
      op.require(successor.region == region, "branches to a block of another region");
    }
  }

  /** Checks the operands used inside {@code op}, which is or lies in {@code isolated}. */
  private static void verifyUses(Operation op, Operation isolated, Dominance dominance) {
    for (int i = 0; i < op.regionCount(); i++) {
      for (Block block = op.region(i).first(); block != null; block = block.next) {
        boolean reachable = dominance.isReachable(block);
        for (Operation inner = block.first(); inner != null; inner = inner.next) {
          for (int k = 0; k < inner.operandCount(); k++) {
            verifyUse(inner, k, isolated, reachable ? dominance : null);
          }
          if (!(inner instanceof IsolatedFromAbove)) {
            verifyUses(inner, isolated, dominance);
          }
        }
      }
    }
  }

  private static void verifyUse(
      Operation user, int index, Operation isolated, @Nullable Dominance dominance) {
    Value value = user.operand(index);
    String problem = null;
    if (value.definer() instanceof Operation definer && !definer.isAttached()) {
      problem = "is the result of an erased op";
    } else if (isolated instanceof IsolatedFromAbove && !value.isDefinedInside(isolated)) {
      problem = "is defined outside the enclosing '" + isolated.name() + "'";
    } else if (dominance != null && !dominance.dominates(value, user)) {
      problem = "is not defined on every path to this use";
    }
    if (problem != null) {
      String message = "operand #" + index + " of '" + user.name() + "' " + problem;
      throw new DiagnosticException(
          Diagnostic.error(user.location(), message).withNote(value.location(), "its definition"));
    }
  }
}
