package dev.heddle.ir;

import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a fold what is known of the operands, and collects what it finds. */
public class Folder {
  /** Each is a {@link Value} or an {@link Attribute}. */
  private final List<Object> outcomes = new ArrayList<>(1);

  /** Returns the operand's content if it is known. */
  public @Nullable Attribute constant(Value operand) {
    return operand.constant();
  }

  /** Says that the next result equals {@code value}; returns true, for a fold to return. */
  public final boolean to(Value value) {
    return outcomes.add(value);
  }

  /** Says that the next result is a constant; returns true, for a fold to return. */
  public final boolean to(Attribute constant) {
    return outcomes.add(constant);
  }

  /**
   * Folds {@code op} with what this folder knows. Returns a {@link Value} or an {@link Attribute}
   * for each result, or null if the operation stays.
   */
  public final @Nullable List<Object> outcomesOf(Operation op) {
    outcomes.clear();
    return op instanceof Foldable foldable && foldable.fold(this) ? outcomes : null;
  }

  /**
   * Folds {@code op} and returns the values that replace its results, or null if it stays. New
   * constants are built with {@code builder}.
   */
  public static @Nullable List<Value> fold(Operation op, Builder builder) {
    List<Object> outcomes = op instanceof Foldable ? new Folder().outcomesOf(op) : null;
    if (outcomes == null) {
      return null;
    }
    List<Value> values = new ArrayList<>(op.resultCount());
    for (Object outcome : outcomes) {
      Type type = op.result(values.size()).type();
      Value value =
          outcome instanceof Attribute constant
              ? op.info().dialect().materialize(builder, constant, type)
              : (Value) outcome;
      // In unreachable code an operation may use its own result.
      if (value == null || value.type() != type || value.definer() == op) {
        return null;
      }
      values.add(value);
    }
    return values;
  }
}
