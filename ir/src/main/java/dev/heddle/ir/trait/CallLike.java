package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.SymbolRefAttr;
import java.util.List;

/** A call of a function by its name. */
public interface CallLike extends OpInterface {
  SymbolRefAttr callee();

  List<Value> arguments();
}
