package dev.heddle.dialects.llvm.type;

import dev.heddle.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An array or a struct. */
public abstract sealed class AggregateType extends LlvmType permits LlvmArrayType, StructType {
  AggregateType(String mnemonic, List<Type> elements, @Nullable Object... parameters) {
    super(mnemonic, elements, parameters);
    for (Type element : elements) {
      if (!Compatibility.hasValues(element) || element instanceof LlvmFunctionType) {
        throw new IllegalArgumentException(
            "an LLVM " + mnemonic + " cannot hold '" + element + "'");
      }
    }
  }

  /** Returns null if the index is out of range. */
  public abstract @Nullable Type elementAt(long index);

  /** Follows indices into nested aggregates; returns null if they lead nowhere. */
  public static @Nullable Type elementAt(Type container, long[] position) {
    Type type = container;
    for (long index : position) {
      type = type instanceof AggregateType aggregate ? aggregate.elementAt(index) : null;
    }
    return type;
  }
}
