/** The heddle command: arguments in, exit code out. */
module dev.heddle.cli {
  requires dev.heddle.jvm;
  requires static org.jspecify;
}
