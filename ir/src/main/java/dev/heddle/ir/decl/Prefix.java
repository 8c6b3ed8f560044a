package dev.heddle.ir.decl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Names a dialect attribute, so that formats can write {@code <fast>} for its full spelling. */
@Target(ElementType.TYPE)
public @interface Prefix {
  /** The dialect and mnemonic, as in {@code arith.fastmath}. */
  String value();
}
