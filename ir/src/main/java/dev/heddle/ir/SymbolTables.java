package dev.heddle.ir;

import dev.heddle.ir.attr.SymbolRefAttr;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves symbol references, reading each scope once. */
public final class SymbolTables {
  private final Map<Operation, SymbolTable> tables = new IdentityHashMap<>();

  public SymbolTable of(Operation scope) {
    SymbolTable table = tables.get(scope);
    if (table == null) {
      table = new SymbolTable(scope);
      tables.put(scope, table);
    }
    return table;
  }

  /** Finds what {@code reference} names in the closest scope around {@code user}. */
  public @Nullable Operation resolve(Operation user, SymbolRefAttr reference) {
    SymbolScope scope = user.enclosing(SymbolScope.class);
    Operation found = scope == null ? null : of(scope.op()).lookup(reference.root());
    for (String inner : reference.nested()) {
      found = found instanceof SymbolScope ? of(found).lookup(inner) : null;
    }
    return found;
  }
}
