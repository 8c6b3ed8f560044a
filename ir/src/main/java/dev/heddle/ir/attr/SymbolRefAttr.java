package dev.heddle.ir.attr;

import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.UniquedAttr;
import java.util.List;

/** A reference to a symbol, perhaps through nested symbol tables: {@code @outer::@inner}. */
public final class SymbolRefAttr extends UniquedAttr {
  private final String root;
  private final List<String> nested;

  private SymbolRefAttr(String root, List<String> nested) {
    super(root, nested);
    this.root = root;
    this.nested = nested;
  }

  public static SymbolRefAttr of(String name) {
    return of(name, List.of());
  }

  public static SymbolRefAttr of(String root, List<String> nested) {
    return unique(new SymbolRefAttr(root, List.copyOf(nested)));
  }

  public String root() {
    return root;
  }

  public List<String> nested() {
    return nested;
  }

  /** The name of the symbol at the end of the path. */
  public String leaf() {
    return isFlat() ? root : nested.getLast();
  }

  public boolean isFlat() {
    return nested.isEmpty();
  }

  @Override
  public void print(TextSink out) {
    out.symbolName(root);
    for (String name : nested) {
      out.text("::").symbolName(name);
    }
  }
}
