/** The ops of each dialect, with their verifiers, folds and effects. */
module dev.heddle.dialects {
  requires transitive dev.heddle.ir;
  requires static org.jspecify;
}
