package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.Operation;
import dev.heddle.ir.SymbolTables;
import dev.heddle.ir.SymbolUser;
import dev.heddle.ir.UnregisteredOp;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.Attribute;

/** Gives the address of a global or a function. */
@Op(name = "mlir.addressof", format = "$symbol attr-dict `:` type($result)")
public abstract class LlvmAddressOf extends Operation implements Pure, ConstantLike, SymbolUser {
  @Attr("global_name")
  public abstract SymbolRefAttr symbol();

  @Result(PointerType.class)
  public abstract Value result();

  @Override
  public Attribute constantValue() {
    return symbol();
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols) {
    Operation named = symbol().isFlat() ? symbols.resolve(this, symbol()) : null;
    if (!(named instanceof GlobalObject || named instanceof UnregisteredOp)) {
      throw error(
          "names @" + symbol().root() + ", but there is no LLVM global or function of that name");
    }
    require(
        !(named instanceof LlvmGlobal global)
            || global.addressSpace() == result().type(PointerType.class).addressSpace(),
        "needs a pointer into the address space of its global");
  }
}
