package dev.heddle.dialects.gpu;

import dev.heddle.ir.GraphRegions;
import dev.heddle.ir.IsolatedFromAbove;
import dev.heddle.ir.NoTerminator;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Symbol;
import dev.heddle.ir.SymbolScope;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.OpaqueAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.type.Attribute;
import java.util.Optional;

/** Holds the functions and globals that are compiled for a device together. */
@Op(
    name = "module",
    format = "$symbolName (`<` $offloadingHandler^ `>`)? ($targets^)? attr-dict-with-keyword $body")
public abstract class GpuModule extends Operation
    implements Symbol, SymbolScope, IsolatedFromAbove, GraphRegions, NoTerminator {
  @Override
  @Attr(Symbol.NAME)
  public abstract String symbolName();

  /** The devices to compile for, as attributes of dialects that only pass through. */
  @Attr
  public abstract Optional<ArrayAttr> targets();

  @Attr
  public abstract Optional<Attribute> offloadingHandler();

  public abstract Region body();

  @Override
  protected void verify() {
    require(body().hasOneBlock(), "needs a body of one block");
    require(body().entry().arguments().isEmpty(), "takes no block arguments");
    if (targets().isPresent()) {
      require(targets().get().size() > 0, "cannot have an empty list of targets");
      for (Attribute target : targets().get().elements()) {
        require(target instanceof OpaqueAttr, "needs targets such as #nvvm.target");
      }
    }
    Attribute handler = offloadingHandler().orElse(null);
    require(
        handler == null || handler instanceof SelectObject || handler instanceof OpaqueAttr,
        "needs an offloading handler such as #gpu.select_object");
  }
}
