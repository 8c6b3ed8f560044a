package dev.heddle.dialects.llvm.type;

import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;

/** Which types, builtin ones included, have a counterpart in LLVM IR. */
public final class Compatibility {
  private Compatibility() {}

  /** Whether LLVM has a type of this kind, whatever it is made of. */
  public static boolean isShallow(Type type) {
    return type instanceof LlvmType
        || type.isSignlessInteger()
        || isFloat(type)
        || (type instanceof VectorType vector && vector.rank() == 1);
  }

  /** Whether LLVM has this type and all its parts. */
  public static boolean isDeep(Type type) {
    return switch (type) {
      case LlvmType own -> own.hasCompatibleParts();
      case VectorType vector -> isVector(vector);
      default -> isShallow(type);
    };
  }

  public static boolean isFloat(Type type) {
    if (!(type instanceof FloatType floating)) {
      return type == KeywordType.PPC_FP128;
    }
    return switch (floating.format()) {
      case BF16, F16, F32, F64, F80, F128 -> true;
      default -> false;
    };
  }

  public static boolean isVector(Type type) {
    Type element = type.elementOrSelf();
    return type instanceof VectorType vector
        && vector.rank() == 1
        && (element.isSignlessInteger() || isFloat(element) || element instanceof PointerType);
  }

  /** Whether there are values of the type that a program can keep. */
  public static boolean hasValues(Type type) {
    return type != KeywordType.VOID
        && type != KeywordType.LABEL
        && type != KeywordType.METADATA
        && type != KeywordType.TOKEN;
  }

  /** Whether values of the type can be loaded and stored. */
  public static boolean isLoadable(Type type) {
    return switch (type) {
      case StructType struct -> struct.layout() != StructType.Layout.OPAQUE;
      case TargetType target -> target.fitsInMemory();
      case LlvmFunctionType _ -> false;
      default -> isShallow(type) && type != KeywordType.VOID;
    };
  }

  /** The width of an integer or float type, and 0 for any other. */
  public static int bitsOf(Type scalar) {
    return switch (scalar) {
      case IntegerType integer -> integer.width();
      case FloatType floating -> floating.width();
      default -> scalar == KeywordType.PPC_FP128 ? 128 : 0;
    };
  }
}
