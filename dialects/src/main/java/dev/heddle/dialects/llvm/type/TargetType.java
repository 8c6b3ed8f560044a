package dev.heddle.dialects.llvm.type;

import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import java.util.List;

/** A type whose meaning only one target knows. */
public final class TargetType extends LlvmType {
  private final String name;
  private final List<Type> types;
  private final List<Long> numbers;

  private TargetType(String name, List<Type> types, List<Long> numbers) {
    super("target", types, name, numbers);
    this.name = name;
    this.types = types;
    this.numbers = numbers;
  }

  public static TargetType of(String name, List<? extends Type> types, List<Long> numbers) {
    return unique(new TargetType(name, List.copyOf(types), List.copyOf(numbers)));
  }

  public String name() {
    return name;
  }

  public List<Type> types() {
    return types;
  }

  public List<Long> numbers() {
    return numbers;
  }

  /** Whether it has a zero and may be the type of a global, as the types of SPIR-V may. */
  public boolean isData() {
    return name.startsWith("spirv.");
  }

  /** Whether it can be allocated, loaded and stored. */
  public boolean fitsInMemory() {
    return isData() || name.equals("aarch64.svcount");
  }

  @Override
  public void printBody(TextSink out) {
    out.text('<').quoted(name);
    types.forEach(type -> out.text(", ").type(type));
    numbers.forEach(number -> out.text(", ").number(number));
    out.text('>');
  }
}
