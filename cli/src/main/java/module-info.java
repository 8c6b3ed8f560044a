/** The heddle command: arguments in, exit code out. */
module dev.heddle.cli {
  requires dev.heddle.jvm;
  requires org.apache.commons.cli;
  requires static org.jspecify;
}
