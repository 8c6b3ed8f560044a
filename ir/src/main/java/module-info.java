/** Operations, types and attributes, their text format, rewriting and the pass manager. */
module dev.heddle.ir {
  requires transitive dev.heddle.runtime;
  requires static org.jspecify;

  exports dev.heddle.ir.affine;
  exports dev.heddle.ir.attr;
  exports dev.heddle.ir.diag;
  exports dev.heddle.ir.type;
  exports dev.heddle.ir.unique;
}
