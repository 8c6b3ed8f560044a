package dev.heddle.ir.trait;

import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Symbol;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an operation does besides producing results.
 *
 * @param target the buffer concerned, or null for any memory and the world outside
 */
public record Effect(Kind kind, @Nullable Value target) {
  /** What is done. */
  public enum Kind {
    READ,
    WRITE,
    ALLOCATE,
    FREE,
    /** Takes part in an exchange with whichever other lanes run the operation at the same time. */
    CONVERGE
  }

  /** Keeps an operation from being merged with its like, or moved across control flow. */
  public static final Effect CONVERGENCE = new Effect(Kind.CONVERGE, null);

  public static final Effect READ_ANY = new Effect(Kind.READ, null);
  public static final Effect WRITE_ANY = new Effect(Kind.WRITE, null);

  public static Effect read(Value buffer) {
    return new Effect(Kind.READ, buffer);
  }

  public static Effect write(Value buffer) {
    return new Effect(Kind.WRITE, buffer);
  }

  public static Effect allocate(Value buffer) {
    return new Effect(Kind.ALLOCATE, buffer);
  }

  public static Effect free(Value buffer) {
    return new Effect(Kind.FREE, buffer);
  }

  /** Returns the effects of an operation and its regions, or null if it may do anything. */
  public static @Nullable List<Effect> of(Operation op) {
    List<Effect> effects = new ArrayList<>();
    return visit(op, effects::add) ? effects : null;
  }

  /** Whether the operation is known to have no effect at all. */
  public static boolean hasNone(Operation op) {
    return op instanceof Pure || visit(op, effect -> false);
  }

  /** Whether the operation is known to do nothing but read. */
  public static boolean onlyReads(Operation op) {
    return op instanceof Pure || visit(op, effect -> effect.kind == Kind.READ);
  }

  public static boolean mayWrite(Operation op) {
    return !(op instanceof Pure || visit(op, effect -> effect.kind != Kind.WRITE));
  }

  /** Whether the operation may run where it otherwise would not, if those inside it may. */
  public static boolean isSpeculatable(Operation op) {
    if (op instanceof Pure pure) {
      return pure.isSpeculatable();
    }
    return op instanceof RecursiveEffects wrapper
        && wrapper.isSpeculatableIfRegionsAre()
        && (!(op instanceof HasEffects own) || own.effects().isEmpty());
  }

  /** Whether the operation can be erased without anybody noticing. */
  public static boolean isDead(Operation op) {
    return !op.hasUsedResults() && isRemovable(op);
  }

  /** Whether the operation matters only through its results. */
  public static boolean isRemovable(Operation op) {
    if (op instanceof Terminator || op instanceof Symbol) {
      return false;
    }
    return op instanceof Pure
        || visit(op, effect -> effect.kind == Kind.READ || effect.kind == Kind.ALLOCATE);
  }

  /** Returns whether all effects are known and pass the test. */
  private static boolean visit(Operation op, Predicate<Effect> test) {
    if (op instanceof HasEffects listing) {
      for (Effect effect : listing.effects()) {
        if (!test.test(effect)) {
          return false;
        }
      }
    }
    if (!(op instanceof RecursiveEffects)) {
      return op instanceof Pure || op instanceof HasEffects;
    }
    for (Region region : op.regions()) {
      for (Block block : region.blocks()) {
        for (Operation inner : block) {
          if (!visit(inner, test)) {
            return false;
          }
        }
      }
    }
    return true;
  }
}
