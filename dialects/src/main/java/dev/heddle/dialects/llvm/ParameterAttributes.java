package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.ir.Operation;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.DictionaryAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.TypeAttr;
import dev.heddle.ir.attr.UnitAttr;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.util.List;
import java.util.Set;

/** The rules for LLVM's attributes on the parameters and the result of a function. */
final class ParameterAttributes {
  private static final String PREFIX = "llvm.";

  /** Those by which the callee gets a copy of what an argument points at. */
  private static final List<String> COPYING =
      List.of("llvm.byval", "llvm.inalloca", "llvm.preallocated");

  private static final Set<String> NOT_ON_RESULTS =
      Set.of(
          "allocalign",
          "allocptr",
          "alignstack",
          "byref",
          "byval",
          "inalloca",
          "nest",
          "nocapture",
          "nofree",
          "preallocated",
          "readnone",
          "readonly",
          "returned",
          "sret",
          "writeonly");

  /** An attribute's value must be of one class, and what it is attached to of a type of another. */
  private record Rule(Class<? extends Attribute> value, Class<? extends Type> subject) {}

  private ParameterAttributes() {}

  static boolean copyAnyArgument(LlvmFunc function) {
    return function.argumentAttributes().orElse(ArrayAttr.EMPTY).elements().stream()
        .anyMatch(
            entries ->
                COPYING.stream().anyMatch(name -> ((DictionaryAttr) entries).get(name) != null));
  }

  static void verify(LlvmFunc function) {
    FunctionType type = function.functionType();
    function.argumentAttributes().ifPresent(all -> verify(function, all, type.inputs(), Set.of()));
    function
        .resultAttributes()
        .ifPresent(all -> verify(function, all, type.results(), NOT_ON_RESULTS));
  }

  private static void verify(Operation op, ArrayAttr all, List<Type> types, Set<String> banned) {
    for (int i = 0; i < types.size(); i++) {
      DictionaryAttr entries = (DictionaryAttr) all.get(i);
      for (int k = 0; k < entries.size(); k++) {
        String name = entries.name(k);
        String stem = name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : "";
        Rule rule = ruleFor(stem);
        if (banned.contains(stem)) {
          throw op.error("cannot have '" + name + "' on its result");
        }
        if (!rule.value().isInstance(entries.value(k))) {
          throw op.error("has the wrong kind of value for '" + name + "'");
        }
        if (!rule.subject().isInstance(types.get(i))) {
          throw op.error("cannot have '" + name + "' on a value of type " + types.get(i));
        }
      }
    }
  }

  private static Rule ruleFor(String stem) {
    return switch (stem) {
      case "noalias",
          "readonly",
          "readnone",
          "writeonly",
          "nest",
          "nocapture",
          "nofree",
          "nonnull" ->
          new Rule(UnitAttr.class, PointerType.class);
      case "sret", "byval", "byref", "inalloca", "preallocated", "elementtype" ->
          new Rule(TypeAttr.class, PointerType.class);
      case "align", "dereferenceable", "dereferenceable_or_null" ->
          new Rule(IntegerAttr.class, PointerType.class);
      case "signext", "zeroext" -> new Rule(UnitAttr.class, IntegerType.class);
      case "noundef", "inreg", "returned" -> new Rule(UnitAttr.class, Type.class);
      case "alignstack" -> new Rule(IntegerAttr.class, Type.class);
      default -> new Rule(Attribute.class, Type.class);
    };
  }
}
