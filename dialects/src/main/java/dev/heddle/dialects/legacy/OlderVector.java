package dev.heddle.dialects.legacy;

import dev.heddle.ir.decl.DefinesDialect;

/** The ops that the vector dialect has lost. No registry lists them. */
@DefinesDialect("vector")
final class OlderVector extends OlderVectorOps {
  OlderVector() {}
}
