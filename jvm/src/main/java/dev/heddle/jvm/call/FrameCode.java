package dev.heddle.jvm.call;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.heddle.dialects.core.Frames;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.Type;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Words;
import java.lang.constant.MethodTypeDesc;

/** The ops on frames, which carry values between the parts of a function and into long calls. */
public final class FrameCode {
  private FrameCode() {}

  public static void create(Code code, Frames.NewFrame op) {
    code.out()
        .new_(Classes.FRAME)
        .dup()
        .loadConstant((int) op.slots())
        .invokespecial(Classes.FRAME, INIT_NAME, MethodTypeDesc.of(CD_void, CD_int));
  }

  public static void save(Code code, Frames.Save op) {
    Words.store(pushSlots(code, op.frame(), op.value().type()), (int) op.slot(), op.value());
  }

  public static void restore(Code code, Frames.Restore op) {
    Type type = op.value().type();
    Words.load(pushSlots(code, op.frame(), type), (int) op.slot(), type);
  }

  private static Code pushSlots(Code code, Value frame, Type content) {
    code.push(frame)
        .out()
        .getfield(Classes.FRAME, Words.arrayName(content), Words.arrayFor(content));
    return code;
  }
}
