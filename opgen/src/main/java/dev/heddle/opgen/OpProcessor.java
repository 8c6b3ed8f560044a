package dev.heddle.opgen;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Writes an implementation for each op of a dialect, and the dialect's table and builders. */
@SupportedAnnotationTypes(Model.IR + "decl.*")
public final class OpProcessor extends AbstractProcessor {
  /** Called by the compiler. */
  public OpProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Model model = new Model(processingEnv);
    Set<TypeElement> ops = new LinkedHashSet<>(model.annotatedWith(round, "Op"));
    for (TypeElement dialect : model.annotatedWith(round, "DefinesDialect")) {
      List<OpDeclaration> declarations = new ArrayList<>();
      for (TypeElement op : List.copyOf(ops)) {
        if (model.packageOf(op).equals(model.packageOf(dialect))) {
          ops.remove(op);
          expand(model, dialect, op, declarations);
        }
      }
      declarations.sort(Comparator.comparing(OpDeclaration::mnemonic));
      DialectSource source = new DialectSource(model, dialect, declarations);
      write(dialect, source.className(), source.text());
    }
    for (TypeElement op : ops) {
      processingEnv.getMessager().printError("no class in this package has @DefinesDialect", op);
    }
    return false;
  }

  private void expand(Model model, TypeElement dialect, TypeElement op, List<OpDeclaration> into) {
    try {
      OpDeclaration declaration = OpDeclaration.read(model, dialect, op);
      write(op, declaration.implementationName(), new OpSource(model, declaration).text());
      into.add(declaration);
    } catch (BadDeclaration bad) {
      processingEnv.getMessager().printError(bad.getMessage(), op);
    }
  }

  private void write(TypeElement origin, String simpleName, String body) {
    String packageName = new Model(processingEnv).packageOf(origin);
    String name = packageName + "." + simpleName;
    try (Writer out = processingEnv.getFiler().createSourceFile(name, origin).openWriter()) {
      out.write("// Generated from " + origin + ". Do not edit.\n");
      out.write("package " + packageName + ";\n\n" + body);
    } catch (IOException e) {
      processingEnv.getMessager().printError("cannot write " + name + ": " + e, origin);
    }
  }
}
