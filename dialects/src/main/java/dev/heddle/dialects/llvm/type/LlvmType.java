package dev.heddle.dialects.llvm.type;

import dev.heddle.ir.type.DialectType;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type of the llvm dialect. Inside another it is written without the dialect's prefix. */
public abstract sealed class LlvmType extends DialectType
    permits KeywordType, PointerType, AggregateType, LlvmFunctionType, TargetType {
  private final boolean compatible;

  LlvmType(String mnemonic, List<Type> parts, @Nullable Object... parameters) {
    super("llvm", mnemonic, parts, parameters);
    boolean all = true;
    for (Type part : parts) {
      all &= Compatibility.isDeep(part);
    }
    this.compatible = all;
  }

  /** Whether LLVM has all the types that this one is made of. */
  final boolean hasCompatibleParts() {
    return compatible;
  }

  final TextSink printPart(TextSink out, Type part) {
    boolean isThis =
        part instanceof StructType struct && struct.layout() == StructType.Layout.ENCLOSING;
    if (part instanceof LlvmType own && (isThis ? compatible : own.compatible)) {
      own.printBody(out.text(own.mnemonic()));
      return out;
    }
    return out.type(part);
  }

  final TextSink printParts(TextSink out, List<Type> parts) {
    for (int i = 0; i < parts.size(); i++) {
      printPart(out.text(i == 0 ? "" : ", "), parts.get(i));
    }
    return out;
  }
}
