package dev.heddle.runtime.foreign;

import java.lang.invoke.MethodType;
import java.util.List;
import java.util.StringJoiner;

/** The type of an external function. It prints as MLIR writes it. */
public record Signature(List<ExternalType> parameters, List<ExternalType> results) {
  public Signature {
    parameters = List.copyOf(parameters);
    results = List.copyOf(results);
  }

  /** The type as generated code sees it. Several results are boxed in an {@code Object[]}. */
  public MethodType javaType() {
    Class<?>[] classes = new Class<?>[parameters.size()];
    for (int i = 0; i < classes.length; i++) {
      classes[i] = parameters.get(i).javaType();
    }
    Class<?> returned =
        switch (results.size()) {
          case 0 -> void.class;
          case 1 -> results.getFirst().javaType();
          default -> Object[].class;
        };
    return MethodType.methodType(returned, classes);
  }

  /** Whether a function of this type can serve a declaration of the type {@code declared}. */
  public boolean accepts(Signature declared) {
    return heldAlike(parameters, declared.parameters) && heldAlike(results, declared.results);
  }

  private static boolean heldAlike(List<ExternalType> left, List<ExternalType> right) {
    boolean alike = left.size() == right.size();
    for (int i = 0; alike && i < left.size(); i++) {
      alike = left.get(i).isHeldLike(right.get(i));
    }
    return alike;
  }

  @Override
  public String toString() {
    return list(parameters) + " -> " + (results.size() == 1 ? results.getFirst() : list(results));
  }

  private static String list(List<ExternalType> types) {
    var text = new StringJoiner(", ", "(", ")");
    types.forEach(type -> text.add(type.toString()));
    return text.toString();
  }
}
