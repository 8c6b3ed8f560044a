package dev.heddle.ir;

import dev.heddle.ir.attr.StringAttr;
import java.util.List;

/** An operation that others refer to by name. It declares the attributes named below. */
public interface Symbol extends OpInterface {
  String NAME = "sym_name";
  String VISIBILITY = "sym_visibility";

  String symbolName();

  default String visibility() {
    return op().attribute(VISIBILITY) instanceof StringAttr given ? given.value() : "public";
  }

  default boolean isPublic() {
    return visibility().equals("public");
  }

  /** Whether the symbol is only declared here, and defined elsewhere. */
  default boolean isDeclaration() {
    return false;
  }

  default boolean mayBePublic() {
    return !isDeclaration();
  }

  static void verify(Symbol symbol) {
    Operation op = symbol.op();
    verifyDefinition(op, symbol.visibility());
    op.require(
        symbol.mayBePublic() || !symbol.isPublic(), "is a declaration, so it cannot be public");
  }

  /** Checks the visibility and the place of an operation that has a symbol's name. */
  static void verifyDefinition(Operation op, String visibility) {
    op.require(
        List.of("public", "private", "nested").contains(visibility),
        "must have visibility \"public\", \"private\" or \"nested\"");
    Operation parent = op.parent();
    op.require(
        parent == null || parent instanceof SymbolScope || parent instanceof UnregisteredOp,
        "must stand directly in an op that holds symbols, such as a module");
  }
}
