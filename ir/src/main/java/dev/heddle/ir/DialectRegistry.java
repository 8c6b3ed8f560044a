package dev.heddle.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The dialects that a reader of IR knows. */
public interface DialectRegistry {
  @Nullable Dialect find(String name);

  List<String> names();

  /** Whether MLIR itself has a dialect of this name, be it known here or not. */
  default boolean isOfficial(String name) {
    return find(name) != null;
  }

  /** Finds an operation by its full name. */
  default @Nullable OpInfo op(String name) {
    int dot = name.indexOf('.');
    Dialect dialect = dot < 0 ? null : find(name.substring(0, dot));
    return dialect == null ? null : dialect.lookup(name.substring(dot + 1));
  }

  /** Returns the full names of all operations. */
  default List<String> opNames() {
    List<String> all = new ArrayList<>();
    for (String dialect : names()) {
      for (String mnemonic : Objects.requireNonNull(find(dialect)).mnemonics()) {
        all.add(dialect + "." + mnemonic);
      }
    }
    return all;
  }
}
