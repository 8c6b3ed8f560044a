package dev.heddle.ir.type;

import dev.heddle.ir.unique.Uniqued;
import org.jspecify.annotations.Nullable;

/** The type of a value. Types are immutable and uniqued: compare them with {@code ==}. */
public abstract class Type extends Uniqued {
  protected Type(@Nullable Object... parameters) {
    super(parameters);
  }

  /** Writes the full form; nested types and attributes go through the sink. */
  public abstract void print(TextSink out);

  /** The element type of a shaped type, and any other type itself. */
  public Type elementOrSelf() {
    return this;
  }

  /** The same shape with another element type, or just that element if this is not shaped. */
  public Type withElement(Type element) {
    return element;
  }

  /** Whether this is an integer type of any signedness, {@code index} or a float type. */
  public final boolean isIntOrIndexOrFloat() {
    return this instanceof IntegerType || this instanceof IndexType || this instanceof FloatType;
  }

  public final boolean isSignlessInteger() {
    return this instanceof IntegerType integer && integer.isSignless();
  }

  public final boolean isSignlessIntegerOrIndex() {
    return isSignlessInteger() || this instanceof IndexType;
  }

  /** Whether vectors may hold this type; a dialect's type overrides this to opt in. */
  public boolean isVectorElement() {
    return isIntOrIndexOrFloat();
  }

  /** Whether memrefs may hold this type; a dialect's type overrides this to opt in. */
  public boolean isMemRefElement() {
    return isIntOrIndexOrFloat()
        || this instanceof ComplexType
        || this instanceof VectorType
        || this instanceof BaseMemRefType;
  }

  @Override
  public final String toString() {
    return new StringSink().type(this).toString();
  }
}
