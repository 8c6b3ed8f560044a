package dev.heddle.llvm.export;

import dev.heddle.dialects.llvm.type.Compatibility;
import dev.heddle.dialects.llvm.type.KeywordType;
import dev.heddle.dialects.llvm.type.LlvmArrayType;
import dev.heddle.dialects.llvm.type.LlvmFunctionType;
import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.dialects.llvm.type.StructType;
import dev.heddle.dialects.llvm.type.TargetType;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Spells types, and collects the definitions of the structs that have names. */
final class TypeTable {
  private static final int MAX_INTEGER_BITS = 1 << 23;
  private static final long MAX_LANES = 0xFFFF_FFFFL;

  /** Aliases can describe in a few lines a type whose text would fill the memory. */
  private static final int MAX_LENGTH = 1 << 24;

  private final Map<Type, String> spellings = new IdentityHashMap<>();
  private final Map<String, StructType> named = new HashMap<>();
  private final Set<Type> sized = new HashSet<>();
  private final StringBuilder definitions = new StringBuilder();

  /** One line for each named struct that has been spelled, each after those that it contains. */
  CharSequence definitions() {
    return definitions;
  }

  String of(Type type) {
    String text = spellings.get(type);
    if (text == null) {
      text = spell(type);
      spellings.put(type, text);
    }
    return text;
  }

  void checkSized(Type type) {
    if (!sized.add(type)) {
      return;
    }
    switch (type) {
      case LlvmArrayType array -> checkSized(array.element());
      case StructType struct when struct.layout() != StructType.Layout.OPAQUE ->
          struct.fields().forEach(this::checkSized);
      default -> {
        if (!Compatibility.hasValues(type)
            || type instanceof LlvmFunctionType
            || type instanceof StructType) {
          throw new Refusal("needs the size of " + type + ", which has none");
        }
      }
    }
  }

  /** The text between the parentheses of a function's type. */
  String parameters(LlvmFunctionType type) {
    return list(type.parameters()) + ellipsis(type);
  }

  static String ellipsis(LlvmFunctionType type) {
    return !type.isVariadic() ? "" : type.parameters().isEmpty() ? "..." : ", ...";
  }

  private String spell(Type type) {
    return switch (type) {
      case IntegerType integer
          when integer.isSignless() && integer.width() > 0 && integer.width() <= MAX_INTEGER_BITS ->
          "i" + integer.width();
      case FloatType floating -> spellFloat(floating);
      case KeywordType keyword -> keyword.mnemonic();
      case PointerType pointer -> "ptr" + Tokens.addressSpace(pointer.addressSpace());
      case VectorType vector when Compatibility.isVector(vector) && vector.dim(0) <= MAX_LANES ->
          (vector.isScalable() ? "<vscale x " : "<")
              + vector.dim(0)
              + " x "
              + of(vector.elementType())
              + ">";
      case LlvmArrayType array ->
          "[" + Long.toUnsignedString(array.size()) + " x " + of(array.element()) + "]";
      case StructType struct ->
          struct.name() instanceof String name ? define(name, struct) : body(struct);
      case LlvmFunctionType function -> of(function.result()) + " (" + parameters(function) + ")";
      case TargetType target -> spellTarget(target);
      default -> throw foreign(type);
    };
  }

  private static Refusal foreign(Type type) {
    return new Refusal("uses the type " + type + ", which LLVM does not have");
  }

  private static String spellFloat(FloatType type) {
    return switch (type.format()) {
      case F16 -> "half";
      case BF16 -> "bfloat";
      case F32 -> "float";
      case F64 -> "double";
      case F80 -> "x86_fp80";
      case F128 -> "fp128";
      default -> throw foreign(type);
    };
  }

  private String spellTarget(TargetType target) {
    StringBuilder text = new StringBuilder("target(").append(Tokens.quoted(target.name()));
    target.types().forEach(type -> text.append(", ").append(of(type)));
    target.numbers().forEach(number -> text.append(", ").append(number));
    return text.append(')').toString();
  }

  private String define(String name, StructType struct) {
    String body = body(struct);
    if (named.put(name, struct) != null) {
      throw new Refusal("uses a second struct named " + Tokens.quoted(name));
    }
    String reference = '%' + Tokens.identifier(name);
    definitions.append(reference).append(" = type ").append(body).append('\n');
    return reference;
  }

  private String body(StructType struct) {
    String fields = struct.fields().isEmpty() ? "{}" : "{ " + list(struct.fields()) + " }";
    return switch (struct.layout()) {
      case ALIGNED -> fields;
      case PACKED -> "<" + fields + ">";
      case OPAQUE -> "opaque";
      case ENCLOSING -> throw new Refusal("uses a struct that contains itself, which LLVM forbids");
    };
  }

  private String list(List<Type> types) {
    StringJoiner text = new StringJoiner(", ");
    for (Type type : types) {
      Refusal.unless(
          text.add(of(type)).length() <= MAX_LENGTH, "uses a type that is too large to write");
    }
    return text.toString();
  }

  /** What a type adds to the name of an intrinsic that is overloaded on it. */
  static String mangle(Type type) {
    return switch (type) {
      case PointerType pointer -> "p" + pointer.addressSpace();
      case VectorType vector ->
          (vector.isScalable() ? "nxv" : "v") + vector.dim(0) + mangle(vector.elementType());
      case IntegerType _, FloatType _ -> type.toString();
      case KeywordType _ when type == KeywordType.PPC_FP128 -> "ppcf128";
      default -> throw new Refusal("has no form for the type " + type);
    };
  }
}
