/** The annotation processor that expands op declarations. */
module dev.heddle.opgen {
  requires com.palantir.javapoet;
  requires java.compiler;
  requires static org.jspecify;
}
