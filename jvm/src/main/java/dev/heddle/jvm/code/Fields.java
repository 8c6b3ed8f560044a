package dev.heddle.jvm.code;

import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The fields of a class, which are collected while its methods are written. */
public final class Fields {
  private record Field(String name, ClassDesc type, int flags) {}

  private final ClassDesc owner;
  private final Map<String, Field> fields = new LinkedHashMap<>();
  private final Map<Object, String> staticNames = new HashMap<>();
  private final List<Consumer<CodeBuilder>> initializers = new ArrayList<>();

  public Fields(ClassDesc owner) {
    this.owner = owner;
  }

  public ClassDesc owner() {
    return owner;
  }

  /** Declares a field of each instance, unless that has been done. */
  public void field(String name, ClassDesc type) {
    fields.putIfAbsent(name, new Field(name, type, ClassFile.ACC_PUBLIC));
  }

  /** Returns the name of a static field, the same one for equal keys. */
  public String variable(Object key, ClassDesc type) {
    return declareStatic(key, type, ClassFile.ACC_STATIC);
  }

  /**
   * Pushes an object that the JIT treats as a constant, the same one for equal keys.
   *
   * @param creation pushes the object; it runs once, when the class is initialised
   */
  public void pushConstant(
      CodeBuilder out, Object key, ClassDesc type, Consumer<CodeBuilder> creation) {
    boolean isNew = !staticNames.containsKey(key);
    String name = declareStatic(key, type, ClassFile.ACC_STATIC | ClassFile.ACC_FINAL);
    if (isNew) {
      initializers.add(creation.andThen(code -> code.putstatic(owner, name, type)));
    }
    out.getstatic(owner, name, type);
  }

  private String declareStatic(Object key, ClassDesc type, int flags) {
    String name = staticNames.computeIfAbsent(key, _ -> "static" + fields.size());
    fields.putIfAbsent(name, new Field(name, type, flags));
    return name;
  }

  /** Sets the reference fields of {@code this} to null, except for the given ones. */
  public void clearReferences(CodeBuilder out, Collection<String> kept) {
    for (Field field : fields.values()) {
      if ((field.flags & ClassFile.ACC_STATIC) == 0
          && !field.type.isPrimitive()
          && !kept.contains(field.name)) {
        out.aload(0).aconst_null().putfield(owner, field.name, field.type);
      }
    }
  }

  public void addTo(ClassBuilder builder) {
    for (Field field : fields.values()) {
      builder.withField(field.name, field.type, field.flags);
    }
    if (!initializers.isEmpty()) {
      builder.withMethodBody(
          CLASS_INIT_NAME,
          MTD_void,
          ClassFile.ACC_STATIC,
          out -> {
            initializers.forEach(initializer -> initializer.accept(out));
            out.return_();
          });
    }
  }
}
