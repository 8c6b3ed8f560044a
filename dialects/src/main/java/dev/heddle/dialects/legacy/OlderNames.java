package dev.heddle.dialects.legacy;

import dev.heddle.ir.DialectRegistry;
import dev.heddle.ir.OpInfo;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Token;
import org.jspecify.annotations.Nullable;

/** Today's names for the ops that have only been renamed or moved to another dialect. */
public final class OlderNames {
  private OlderNames() {}

  /** Implements {@link OlderSpellings#resolve} for a registry that has all dialects. */
  public static @Nullable OpInfo resolve(
      String name, @Nullable OpInfo current, Parser parser, DialectRegistry dialects) {
    String bare = name.startsWith("std.") ? name.substring("std.".length()) : name;
    if (bare.equals("constant")) {
      return dialects.op(isSymbolNext(parser) ? "func.constant" : "arith.constant");
    }
    if (current != null) {
      return current;
    }
    if (bare.equals("splat") || name.startsWith("vector.")) {
      return OlderVector.dialect().lookup(bare.substring(bare.indexOf('.') + 1));
    }
    return dialects.op(bare.indexOf('.') < 0 ? fromStandard(bare) : fromOtherDialect(name));
  }

  private static boolean isSymbolNext(Parser parser) {
    if (parser.at(Token.L_BRACE)) {
      parser.dictionary();
    }
    return parser.at(Token.AT_ID);
  }

  /** The former standard dialect, whose prefix could be left out. */
  private static String fromStandard(String name) {
    return switch (name) {
      case "module" -> "builtin.module";
      case "func", "return", "call", "call_indirect" -> "func." + name;
      case "br", "cond_br", "switch", "assert" -> "cf." + name;
      case "addi",
          "subi",
          "muli",
          "maxsi",
          "maxui",
          "minsi",
          "minui",
          "cmpi",
          "select",
          "addf",
          "subf",
          "mulf",
          "divf",
          "remf",
          "negf",
          "cmpf",
          "trunci",
          "index_cast",
          "bitcast",
          "sitofp",
          "uitofp",
          "fptosi",
          "fptoui" ->
          "arith." + name;
      case "and", "or", "xor" -> "arith." + name + "i";
      case "divi_signed", "divis" -> "arith.divsi";
      case "divi_unsigned", "diviu" -> "arith.divui";
      case "remi_signed", "remis" -> "arith.remsi";
      case "remi_unsigned", "remiu" -> "arith.remui";
      case "ceildivi_signed" -> "arith.ceildivsi";
      case "floordivi_signed" -> "arith.floordivsi";
      case "shift_left" -> "arith.shli";
      case "shift_right_signed" -> "arith.shrsi";
      case "shift_right_unsigned" -> "arith.shrui";
      case "sexti" -> "arith.extsi";
      case "zexti" -> "arith.extui";
      case "fpext" -> "arith.extf";
      case "fptrunc" -> "arith.truncf";
      case "maxf", "minf" -> fromOtherDialect("arith." + name);
      case "absf",
          "copysign",
          "powf",
          "exp",
          "exp2",
          "log",
          "log2",
          "log10",
          "log1p",
          "sqrt",
          "rsqrt",
          "sin",
          "cos",
          "tanh",
          "atan",
          "atan2" ->
          "math." + name;
      case "ceilf" -> "math.ceil";
      case "floorf" -> "math.floor";
      case "fmaf" -> "math.fma";
      case "alloc",
          "alloca",
          "dealloc",
          "load",
          "store",
          "dim",
          "rank",
          "view",
          "subview",
          "transpose",
          "prefetch",
          "dma_start",
          "dma_wait",
          "generic_atomic_rmw",
          "atomic_rmw",
          "atomic_yield" ->
          "memref." + name;
      case "memref_cast", "memref_reshape", "memref_reinterpret_cast" ->
          name.replaceFirst("_", ".");
      case "global_memref" -> "memref.global";
      case "get_global_memref" -> "memref.get_global";
      default -> name;
    };
  }

  private static String fromOtherDialect(String name) {
    return switch (name) {
      case "builtin.func" -> "func.func";
      case "arith.maxf" -> "arith.maximumf";
      case "arith.minf" -> "arith.minimumf";
      case "math.abs" -> "math.absf";
      case "loop.for", "loop.if", "loop.yield" -> "scf" + name.substring("loop".length());
      default -> name;
    };
  }
}
