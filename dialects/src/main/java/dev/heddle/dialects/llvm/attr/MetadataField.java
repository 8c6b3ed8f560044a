package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.DistinctAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.LocationAttr;
import dev.heddle.ir.attr.StringAttr;
import dev.heddle.ir.attr.TypeAttr;
import dev.heddle.ir.text.AttributeParser;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.TextSink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One field of a kind of {@link Metadata}.
 *
 * @param nested the mnemonic of the metadata that the field holds, if its form has any
 */
public record MetadataField(String name, Form form, String nested, boolean isRequired) {
  /** What a field holds, and how that is written. */
  public enum Form {
    /** Any attribute. */
    ANY,
    BOOL,
    INTEGER,
    STRING,
    TYPE,
    DISTINCT,
    LOCATION,
    /** An i64, written without its type. */
    NUMBER,
    /** An i1 that is left out when false. */
    FLAG,
    /** The keyword of a {@link ModRef}, held as a string. */
    MOD_REF,
    /** Other metadata, written without its prefix. */
    NESTED,
    /** An array of those, without brackets. */
    NESTED_LIST,
    /** An array of those, in braces. */
    NESTED_SET,
    /** An array of strings. */
    STRINGS
  }

  static MetadataField of(String name, Form form) {
    return new MetadataField(name, form, "", false);
  }

  static MetadataField nested(String name, String mnemonic) {
    return new MetadataField(name, Form.NESTED, mnemonic, false);
  }

  MetadataField required() {
    return new MetadataField(name, form, nested, true);
  }

  /** Returns null for a value that means the same as none. */
  @Nullable Attribute read(AttributeParser in) {
    return switch (form) {
      case NUMBER -> IntegerAttr.i64(in.integer());
      case FLAG -> readPlain(in) == IntegerAttr.TRUE ? IntegerAttr.TRUE : null;
      case MOD_REF -> StringAttr.of(in.keyword(ModRef.values()).keyword());
      case NESTED -> readNested(in);
      case NESTED_LIST -> {
        List<Attribute> all = new ArrayList<>();
        in.commaSeparated(() -> all.add(readNested(in)));
        yield ArrayAttr.of(all);
      }
      case NESTED_SET -> {
        List<Attribute> all = new ArrayList<>();
        in.delimited(Token.L_BRACE, Token.R_BRACE, () -> all.add(readNested(in)));
        yield ArrayAttr.of(all);
      }
      default -> readPlain(in);
    };
  }

  private Attribute readPlain(AttributeParser in) {
    int start = in.offset();
    Attribute value = in.attribute();
    boolean fits =
        switch (form) {
          case BOOL, FLAG -> value == IntegerAttr.TRUE || value == IntegerAttr.FALSE;
          case INTEGER -> value instanceof IntegerAttr;
          case STRING -> value instanceof StringAttr;
          case TYPE -> value instanceof TypeAttr;
          case DISTINCT -> value instanceof DistinctAttr;
          case LOCATION -> value instanceof LocationAttr;
          case STRINGS ->
              value instanceof ArrayAttr all
                  && all.elements().stream().allMatch(StringAttr.class::isInstance);
          default -> true;
        };
    if (!fits) {
      throw in.error(start, "this is the wrong kind of attribute for '" + name + "'");
    }
    return value;
  }

  private Attribute readNested(AttributeParser in) {
    int start = in.offset();
    in.enterNesting();
    Attribute value = in.at(Token.HASH_ID) ? in.attribute() : in.attributeBody("llvm." + nested);
    in.leaveNesting();
    if (!(value instanceof Metadata metadata && metadata.mnemonic().equals(nested))) {
      throw in.error(start, "expected a #llvm." + nested);
    }
    return value;
  }

  void print(TextSink out, Attribute value) {
    switch (form) {
      case NUMBER -> out.attributeWithoutType(value);
      case MOD_REF -> out.text(((StringAttr) value).value());
      case NESTED -> printNested(out, List.of(value));
      case NESTED_LIST -> printNested(out, ((ArrayAttr) value).elements());
      case NESTED_SET -> printNested(out.text('{'), ((ArrayAttr) value).elements()).text('}');
      default -> out.attribute(value);
    }
  }

  private static TextSink printNested(TextSink out, List<Attribute> values) {
    for (int i = 0; i < values.size(); i++) {
      if (!out.text(i == 0 ? "" : ", ").alias(values.get(i))) {
        ((Metadata) values.get(i)).printBody(out);
      }
    }
    return out;
  }
}
