package dev.heddle.jvm.memory;

import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.dialects.memref.Global;
import dev.heddle.ir.attr.ElementsAttr;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.Type;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Fields;
import dev.heddle.jvm.code.Representation;
import dev.heddle.jvm.code.Variables;
import dev.heddle.runtime.memory.Contents;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/**
 * The class of one {@code memref.global}, which creates its memory when that is first asked for.
 */
public final class GlobalClass {
  private static final String GETTER = "get";
  private static final String FIELD = "memref";
  private static final MethodTypeDesc GETTER_TYPE = MethodTypeDesc.of(Classes.MEMREF);

  private final Global global;
  private final ClassDesc self;
  private final Type scalar;

  public GlobalClass(Global global, ClassDesc self) {
    this.global = global;
    this.self = self;
    this.scalar = global.type().elementType().elementOrSelf();
  }

  /** Pushes the memref of the global with the given class. */
  public static void push(Code code, ClassDesc global) {
    code.out().invokestatic(global, GETTER, GETTER_TYPE);
  }

  public void addTo(ClassBuilder builder) {
    builder.withField(FIELD, Classes.MEMREF, ClassFile.ACC_STATIC | ClassFile.ACC_VOLATILE);
    builder.withMethodBody(
        GETTER,
        GETTER_TYPE,
        ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC,
        out -> returnIfSet(out).invokestatic(self, "create", GETTER_TYPE).areturn());
    builder.withMethodBody(
        "create",
        GETTER_TYPE,
        ClassFile.ACC_STATIC | ClassFile.ACC_SYNCHRONIZED,
        out -> create(returnIfSet(out)));
  }

  private CodeBuilder returnIfSet(CodeBuilder out) {
    Label unset = out.newLabel();
    return out.getstatic(self, FIELD, Classes.MEMREF)
        .dup()
        .ifnull(unset)
        .areturn()
        .labelBinding(unset)
        .pop();
  }

  private void create(CodeBuilder out) {
    Fields fields = new Fields(self);
    Code code = new Code(out, fields, new Variables(out, fields), (_, _) -> {}, 0);
    MemRefType type = global.type();
    AllocationCode.allocate(
        code, global, type, MixedIndices.ofLiterals(type.shape()), global.alignment().orElse(0L));
    if (global.initialValue().orElse(null) instanceof ElementsAttr elements) {
      out.dup();
      fill(
          code.callVirtual(Classes.MEMREF, "buffer", Classes.BUFFER),
          new GlobalData(global, scalar).of(elements));
    }
    out.dup().putstatic(self, FIELD, Classes.MEMREF).areturn();
  }

  /** Fills and pops the buffer on the stack; data of a single element is repeated. */
  private void fill(Code code, byte[] data) {
    CodeBuilder out = code.out();
    int elementBytes = Representation.storage(scalar).bytes();
    if (data.length == elementBytes) {
      out.ldc(Contents.encode(data).getFirst());
      code.callStatic(Classes.CONTENTS, "splat", CD_void, Classes.BUFFER, CD_String);
      return;
    }
    int buffer = out.allocateLocal(TypeKind.REFERENCE);
    out.astore(buffer).lconst_0();
    for (String piece : Contents.encode(data)) {
      out.aload(buffer).dup_x2().pop().ldc(piece);
      code.callStatic(Classes.CONTENTS, "write", CD_long, Classes.BUFFER, CD_long, CD_String);
    }
    out.pop2();
  }
}
