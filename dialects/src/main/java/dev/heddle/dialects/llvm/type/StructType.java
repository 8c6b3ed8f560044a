package dev.heddle.dialects.llvm.type;

import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sequence of fields, with or without a name. */
public final class StructType extends AggregateType {
  /** What is known of the fields. */
  public enum Layout {
    /** They have their natural alignment. */
    ALIGNED,
    /** They have no padding between them. */
    PACKED,
    /** They are not known. */
    OPAQUE,
    /** They are those of the enclosing struct of the same name. */
    ENCLOSING
  }

  private final @Nullable String name;
  private final Layout layout;
  private final List<Type> fields;

  private StructType(@Nullable String name, Layout layout, List<Type> fields) {
    super("struct", fields, name, layout);
    this.name = name;
    this.layout = layout;
    this.fields = fields;
  }

  public static StructType of(List<? extends Type> fields) {
    return of(null, Layout.ALIGNED, fields);
  }

  public static StructType of(@Nullable String name, Layout layout, List<? extends Type> fields) {
    return unique(new StructType(name, layout, List.copyOf(fields)));
  }

  public @Nullable String name() {
    return name;
  }

  public Layout layout() {
    return layout;
  }

  public List<Type> fields() {
    return fields;
  }

  @Override
  public @Nullable Type elementAt(long index) {
    return index >= 0 && index < fields.size() ? fields.get((int) index) : null;
  }

  @Override
  public void printBody(TextSink out) {
    out.text('<');
    if (name != null) {
      out.quoted(name).text(layout == Layout.ENCLOSING ? "" : ", ");
    }
    switch (layout) {
      case ALIGNED -> printParts(out.text('('), fields).text(')');
      case PACKED -> printParts(out.text("packed ("), fields).text(')');
      case OPAQUE -> out.text("opaque");
      case ENCLOSING -> {}
    }
    out.text('>');
  }
}
