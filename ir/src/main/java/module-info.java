/** Operations, types and attributes, their text format, rewriting and the pass manager. */
module dev.heddle.ir {
  requires transitive dev.heddle.runtime;
  requires static org.jspecify;
}
