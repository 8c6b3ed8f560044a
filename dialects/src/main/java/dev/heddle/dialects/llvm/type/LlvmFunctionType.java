package dev.heddle.dialects.llvm.type;

import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import java.util.List;
import java.util.stream.Stream;

/** The signature of an LLVM function: one result, which may be void, and perhaps an ellipsis. */
public final class LlvmFunctionType extends LlvmType {
  private final Type result;
  private final List<Type> parameters;
  private final boolean variadic;

  private LlvmFunctionType(Type result, List<Type> parameters, boolean variadic) {
    super("func", Stream.concat(Stream.of(result), parameters.stream()).toList(), variadic);
    this.result = result;
    this.parameters = parameters;
    this.variadic = variadic;
  }

  public static LlvmFunctionType of(
      Type result, List<? extends Type> parameters, boolean variadic) {
    if (result instanceof LlvmFunctionType
        || result == KeywordType.LABEL
        || result == KeywordType.METADATA) {
      throw new IllegalArgumentException("an LLVM function cannot return '" + result + "'");
    }
    for (Type parameter : parameters) {
      if (parameter instanceof LlvmFunctionType || parameter == KeywordType.VOID) {
        throw new IllegalArgumentException("an LLVM function cannot take '" + parameter + "'");
      }
    }
    return unique(new LlvmFunctionType(result, List.copyOf(parameters), variadic));
  }

  /** Converts a builtin signature, in which no result stands for void. */
  public static LlvmFunctionType of(FunctionType signature, boolean variadic) {
    List<Type> results = signature.results();
    if (results.size() > 1) {
      throw new IllegalArgumentException("an LLVM function has at most one result");
    }
    return of(
        results.isEmpty() ? KeywordType.VOID : results.getFirst(), signature.inputs(), variadic);
  }

  public Type result() {
    return result;
  }

  public List<Type> parameters() {
    return parameters;
  }

  public boolean isVariadic() {
    return variadic;
  }

  /** The fixed parameters and the result, as a builtin type. */
  public FunctionType signature() {
    return FunctionType.of(parameters, result == KeywordType.VOID ? List.of() : List.of(result));
  }

  @Override
  public void printBody(TextSink out) {
    printParts(printPart(out.text('<'), result).text(" ("), parameters);
    if (variadic) {
      out.text(parameters.isEmpty() ? "..." : ", ...");
    }
    out.text(")>");
  }
}
