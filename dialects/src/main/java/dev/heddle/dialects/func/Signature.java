package dev.heddle.dialects.func;

import dev.heddle.dialects.llvm.attr.ParameterAttributes;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.DictionaryAttr;
import dev.heddle.ir.diag.Diagnostic;
import dev.heddle.ir.diag.DiagnosticException;
import dev.heddle.ir.text.Argument;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The text {@code (%a: i32 {attributes}, ...) -> (f32 {attributes})} of any dialect's function.
 *
 * @param arguments the named arguments; there are none if the text gives only types
 * @param variadic whether the arguments end in an ellipsis
 */
public record Signature(
    FunctionType type,
    List<Argument> arguments,
    boolean variadic,
    List<DictionaryAttr> argumentAttributes,
    List<DictionaryAttr> resultAttributes) {
  public static final String ARGUMENT_ATTRIBUTES = "arg_attrs";
  public static final String RESULT_ATTRIBUTES = "res_attrs";

  /** The types on one side of the arrow, each with its attributes. */
  private record Side(List<Type> types, List<DictionaryAttr> attributes) {
    Side() {
      this(new ArrayList<>(), new ArrayList<>());
    }

    void add(Type type, DictionaryAttr entries) {
      types.add(type);
      attributes.add(entries);
    }

    void parseOne(Parser parser) {
      add(parser.type(), parser.at(Token.L_BRACE) ? parser.dictionary() : DictionaryAttr.EMPTY);
    }
  }

  public static Signature parse(Parser parser, boolean allowVariadic) {
    List<Argument> arguments = new ArrayList<>();
    Side inputs = new Side();
    boolean variadic = false;
    boolean more = parser.beginList(Token.L_PAREN, Token.R_PAREN);
    boolean named = parser.atOperand();
    for (; more; more = parser.continueList(Token.R_PAREN)) {
      if (variadic) {
        throw parser.error(parser.offset(), "no argument can follow '...'");
      } else if (allowVariadic && parser.accept(Token.ELLIPSIS)) {
        variadic = true;
      } else if (named) {
        Argument argument = parser.typedArgument(true);
        arguments.add(argument);
        inputs.add(argument.type(), argument.attributes());
      } else {
        inputs.parseOne(parser);
        parser.skipLocation();
      }
    }
    Side results = parseResults(parser);
    return new Signature(
        FunctionType.of(inputs.types, results.types),
        arguments,
        variadic,
        inputs.attributes,
        results.attributes);
  }

  private static Side parseResults(Parser parser) {
    Side results = new Side();
    if (!parser.accept(Token.ARROW)) {
      return results;
    }
    if (!parser.at(Token.L_PAREN)) {
      results.add(parser.type(), DictionaryAttr.EMPTY);
      return results;
    }
    for (boolean more = parser.beginList(Token.L_PAREN, Token.R_PAREN);
        more;
        more = parser.continueList(Token.R_PAREN)) {
      results.parseOne(parser);
    }
    return results;
  }

  /** Sets the attributes of the arguments and those of the results, where there are any. */
  public void addAttributesTo(OpState state) {
    addUnlessEmpty(state, ARGUMENT_ATTRIBUTES, argumentAttributes);
    addUnlessEmpty(state, RESULT_ATTRIBUTES, resultAttributes);
  }

  /** Sets an array of dictionaries, unless all of them are empty. */
  public static void addUnlessEmpty(OpState state, String name, List<DictionaryAttr> all) {
    if (Collections.frequency(all, DictionaryAttr.EMPTY) < all.size()) {
      state.attribute(name, ArrayAttr.of(all));
    }
  }

  /** Writes the signature of a function or call. A body, unless empty, names the arguments. */
  public static void print(
      Printer printer, Operation function, FunctionType type, boolean variadic) {
    Region body = function.regionCount() == 0 ? new Region() : function.region(0);
    printer.text('(');
    for (int i = 0; i < type.inputs().size(); i++) {
      DictionaryAttr attributes = entry(function, ARGUMENT_ATTRIBUTES, i);
      printer.text(i == 0 ? "" : ", ");
      if (body.isEmpty()) {
        printer.type(type.inputs().get(i)).dictionary(" ", attributes);
      } else {
        printer.typedArgument(body.entry().argument(i), attributes);
      }
    }
    if (variadic) {
      printer.text(type.inputs().isEmpty() ? "..." : ", ...");
    }
    printResults(printer.text(')'), function, type.results());
  }

  private static void printResults(Printer printer, Operation function, List<Type> results) {
    if (results.isEmpty()
        || (results.size() == 1 && entry(function, RESULT_ATTRIBUTES, 0).isEmpty())) {
      printer.arrowTypes(results);
      return;
    }
    for (int i = 0; i < results.size(); i++) {
      printer
          .text(i == 0 ? " -> (" : ", ")
          .type(results.get(i))
          .dictionary(" ", entry(function, RESULT_ATTRIBUTES, i));
    }
    printer.text(')');
  }

  private static DictionaryAttr entry(Operation function, String name, int index) {
    return function.attribute(name) instanceof ArrayAttr all && index < all.size()
        ? (DictionaryAttr) all.get(index)
        : DictionaryAttr.EMPTY;
  }

  /** Checks that a function has a dictionary of dialect attributes for each argument and result. */
  public static void verifyAttributes(Operation function, FunctionType type) {
    verifySide(function, ARGUMENT_ATTRIBUTES, type.inputs());
    verifySide(function, RESULT_ATTRIBUTES, type.results());
  }

  private static void verifySide(Operation function, String name, List<Type> types) {
    if (!(function.attribute(name) instanceof ArrayAttr all)) {
      return;
    }
    int count = types.size();
    if (all.size() != count) {
      throw function.error("needs " + count + " entries in '" + name + "', but has " + all.size());
    }
    List<DictionaryAttr> dictionaries = dictionaries(function, name);
    for (int i = 0; i < count; i++) {
      verifyEntries(function, dictionaries.get(i), types.get(i), name.equals(RESULT_ATTRIBUTES));
    }
  }

  private static void verifyEntries(
      Operation function, DictionaryAttr entries, Type type, boolean onResult) {
    for (int i = 0; i < entries.size(); i++) {
      String name = entries.name(i);
      if (name.indexOf('.') < 0) {
        throw function.error(
            "needs a dialect's prefix on attribute '" + name + "' in its signature");
      }
      if (name.startsWith(ParameterAttributes.PREFIX)) {
        ParameterAttributes.verify(function, name, entries.value(i), type, onResult);
      }
    }
  }

  /** Checks that what a call says of its arguments and results comes in dictionaries. */
  public static void verifyCallAttributes(Operation call) {
    dictionaries(call, ARGUMENT_ATTRIBUTES);
    dictionaries(call, RESULT_ATTRIBUTES);
  }

  private static List<DictionaryAttr> dictionaries(Operation op, String name) {
    if (!(op.attribute(name) instanceof ArrayAttr all)) {
      return List.of();
    }
    List<DictionaryAttr> dictionaries = new ArrayList<>();
    for (Attribute element : all.elements()) {
      if (!(element instanceof DictionaryAttr entries)) {
        throw op.error("needs '" + name + "' to be an array of dictionaries");
      }
      dictionaries.add(entries);
    }
    return dictionaries;
  }

  /** Checks that a function has the type for which {@code user} takes it. */
  public static void verifyUse(Operation user, Type expected, FunctionLike function) {
    if (function.functionType() != expected) {
      String use = "'" + user.name() + "' takes @" + function.symbolName() + " for " + expected;
      throw new DiagnosticException(
          Diagnostic.error(user.location(), use + ", but it is " + function.functionType())
              .withNote(function.op().location(), "the function"));
    }
  }

  /** Checks that the operands of {@code exit} are the results that its function declares. */
  public static void verifyReturn(Operation exit, FunctionLike function) {
    List<Type> returned = Value.typesOf(exit.operands());
    List<Type> declared = function.functionType().results();
    if (!returned.equals(declared)) {
      throw exit.error(
          "returns " + returned + ", but @" + function.symbolName() + " declares " + declared);
    }
  }
}
