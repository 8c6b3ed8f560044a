package dev.heddle.ir.type;

import java.util.List;

/** The signature of a function. */
public final class FunctionType extends Type {
  private final List<Type> inputs;
  private final List<Type> results;

  private FunctionType(List<Type> inputs, List<Type> results) {
    super(inputs, results);
    this.inputs = inputs;
    this.results = results;
  }

  public static FunctionType of(List<? extends Type> inputs, List<? extends Type> results) {
    return unique(new FunctionType(List.copyOf(inputs), List.copyOf(results)));
  }

  public List<Type> inputs() {
    return inputs;
  }

  public List<Type> results() {
    return results;
  }

  @Override
  public void print(TextSink out) {
    out.text('(').types(inputs).text(") -> ").resultTypes(results);
  }
}
