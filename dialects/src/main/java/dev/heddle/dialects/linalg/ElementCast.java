package dev.heddle.dialects.linalg;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.EnumAttr;
import dev.heddle.ir.decl.Prefix;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;

/** How a named op reads integers when it converts its inputs to its output's element type. */
@Prefix("linalg.type_fn")
public enum ElementCast implements EnumAttr {
  CAST_SIGNED,
  CAST_UNSIGNED;

  @Override
  public String dialectName() {
    return "linalg";
  }

  @Override
  public String mnemonic() {
    return "type_fn";
  }

  /** Builds the conversion. Where there is none the value stays, for the verifier to refuse. */
  Value convert(Builder builder, Value value, Type target) {
    boolean signed = this == CAST_SIGNED;
    Type source = value.type();
    if (source instanceof IntegerType from
        && target instanceof IntegerType to
        && from.width() != to.width()) {
      if (from.width() > to.width()) {
        return Arith.trunci(builder, to, value);
      }
      return signed ? Arith.extsi(builder, to, value) : Arith.extui(builder, to, value);
    }
    if (source instanceof FloatType from
        && target instanceof FloatType to
        && from.width() != to.width()) {
      return from.width() > to.width()
          ? Arith.truncf(builder, to, value)
          : Arith.extf(builder, to, value);
    }
    if (source instanceof IntegerType && target instanceof FloatType) {
      return signed ? Arith.sitofp(builder, target, value) : Arith.uitofp(builder, target, value);
    }
    if (source instanceof FloatType && target instanceof IntegerType) {
      return signed ? Arith.fptosi(builder, target, value) : Arith.fptoui(builder, target, value);
    }
    return source == IndexType.INDEX && target instanceof IntegerType
        ? Arith.indexCast(builder, target, value)
        : value;
  }
}
