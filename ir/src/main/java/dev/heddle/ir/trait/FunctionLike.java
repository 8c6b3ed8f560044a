package dev.heddle.ir.trait;

import dev.heddle.ir.IsolatedFromAbove;
import dev.heddle.ir.Region;
import dev.heddle.ir.Symbol;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.Type;
import java.util.List;

/** A named function. Its body is empty if it is defined elsewhere. */
public interface FunctionLike extends Symbol, IsolatedFromAbove, AllocationScope, AffineScope {
  FunctionType functionType();

  Region body();

  @Override
  default boolean isDeclaration() {
    return body().isEmpty();
  }

  static void verify(FunctionLike function) {
    if (!function.isDeclaration()) {
      List<Type> taken = function.body().entry().argumentTypes();
      List<Type> declared = function.functionType().inputs();
      if (!taken.equals(declared)) {
        throw function.op().error("declares " + declared + ", but its entry block takes " + taken);
      }
    }
  }
}
