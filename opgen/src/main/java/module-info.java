/** The annotation processor that expands op declarations. */
module dev.heddle.opgen {
  requires java.compiler;
  requires static org.jspecify;

  provides javax.annotation.processing.Processor with
      dev.heddle.opgen.OpProcessor;
}
