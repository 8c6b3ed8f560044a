package dev.heddle.ir.text;

import dev.heddle.ir.Dialect;
import dev.heddle.ir.DialectRegistry;
import dev.heddle.ir.OpInfo;
import dev.heddle.ir.UnregisteredOp;
import dev.heddle.ir.diag.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the ops, types and attributes that the parser meets by name. */
final class OpCatalog implements DialectLookup {
  private final DialectRegistry dialects;
  private final boolean allowsUnregistered;
  private final Map<String, OpInfo> known = new HashMap<>();
  private final Map<String, OpInfo> unregistered = new HashMap<>();

  OpCatalog(DialectRegistry dialects, boolean allowsUnregistered) {
    this.dialects = dialects;
    this.allowsUnregistered = allowsUnregistered;
  }

  @Override
  public @Nullable DialectSyntax syntaxOf(String dialect) {
    return dialects.find(dialect) instanceof DialectSyntax syntax ? syntax : null;
  }

  @Override
  public boolean isRegistered(String dialect) {
    return dialects.find(dialect) != null;
  }

  @Override
  public boolean allowsUnregistered() {
    return allowsUnregistered;
  }

  /** Finds a declared op by its full name. */
  @Nullable OpInfo declared(String name) {
    OpInfo info = known.get(name);
    int dot = info == null ? name.indexOf('.') : -1;
    if (dot > 0 && dialects.find(name.substring(0, dot)) instanceof Dialect dialect) {
      info = dialect.lookup(name.substring(dot + 1));
      if (info != null) {
        known.put(name, info);
      }
    }
    return info;
  }

  /** Finds an op that is written in the generic form. */
  @Nullable OpInfo generic(String name) {
    OpInfo info = declared(name);
    return info != null || !allowsUnregistered
        ? info
        : unregistered.computeIfAbsent(name, UnregisteredOp::kind);
  }

  /** Says why there is no op of this name, and what to do about it. */
  String explainUnknown(String name, boolean generic) {
    String prefix = name.substring(0, Math.max(0, name.indexOf('.')));
    List<String> candidates = new ArrayList<>();
    for (String dialectName : dialects.names()) {
      Dialect dialect = Objects.requireNonNull(dialects.find(dialectName));
      for (String mnemonic : dialect.mnemonics()) {
        if (prefix.isEmpty() && mnemonic.equals(name)) {
          return "unknown op '" + name + "'; did you mean '" + dialectName + "." + name + "'?";
        }
        candidates.add(dialectName + "." + mnemonic);
      }
    }
    String problem =
        prefix.isEmpty() || isRegistered(prefix)
            ? "unknown op '" + name + "'"
            : "op '" + name + "' is of dialect '" + prefix + "', which Heddle does not support";
    String passThrough =
        "; 'heddle opt --allow-unregistered-dialect' passes it through"
            + (generic ? "" : " if it is in the generic form");
    return problem
        + Spelling.nearest(name, candidates)
            .map(nearest -> "; did you mean '" + nearest + "'?")
            .orElse(passThrough);
  }
}
