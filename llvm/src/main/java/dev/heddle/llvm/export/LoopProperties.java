package dev.heddle.llvm.export;

import dev.heddle.dialects.llvm.attr.Metadata;
import dev.heddle.dialects.llvm.attr.MetadataField;
import dev.heddle.dialects.llvm.attr.MetadataKind;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.type.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Spells a loop's annotation as the {@code llvm.loop.*} properties that LLVM's passes read. */
final class LoopProperties {
  private static final String FOLLOWUP = "followup";

  private final MetadataTable table;
  private final List<String> properties = new ArrayList<>();

  private LoopProperties(MetadataTable table) {
    this.table = table;
  }

  /** Source locations are left out, as they belong to debug information. */
  static List<String> of(Metadata annotation, MetadataTable table) {
    LoopProperties loop = new LoopProperties(table);
    loop.addIf(annotation.get("disableNonforced"), "loop.disable_nonforced");
    loop.addIf(annotation.get("mustProgress"), "loop.mustprogress");
    if (annotation.get("isVectorized") instanceof IntegerAttr done) {
      loop.add("loop.isvectorized", List.of(MetadataTable.i32(done.unsignedValue())));
    }
    for (MetadataField field : annotation.kind().fields()) {
      if (annotation.get(field.name()) instanceof Metadata hints) {
        loop.addHints("loop." + words(field.name(), '_') + ".", hints);
      }
    }
    if (annotation.get("parallelAccesses") instanceof ArrayAttr groups) {
      loop.add("loop.parallel_accesses", table.ofAll(groups));
    }
    return loop.properties;
  }

  /** Most properties are named after the transformation and the field. */
  private void addHints(String prefix, Metadata hints) {
    for (MetadataField field : hints.kind().fields()) {
      String name = field.name();
      Attribute value = hints.get(name);
      if (value == null) {
        continue;
      }
      if (name.startsWith(FOLLOWUP)) {
        add(prefix + words(name, '_'), List.of(table.of(value)));
      } else if (field.form() == MetadataField.Form.INTEGER) {
        add(prefix + name, List.of(MetadataTable.i32(((IntegerAttr) value).value())));
      } else if (name.equals("disable")) {
        addDisable(prefix, hints.kind(), value);
      } else {
        addSwitch(prefix + words(name, '.'), name, value);
      }
    }
  }

  private void addDisable(String prefix, MetadataKind kind, Attribute value) {
    boolean disabled = value == IntegerAttr.TRUE;
    switch (kind) {
      case LOOP_VECTORIZE, LOOP_DISTRIBUTE -> add(prefix + "enable", List.of("i1 " + !disabled));
      case LOOP_UNROLL, LOOP_UNROLL_AND_JAM ->
          add(prefix + (disabled ? "disable" : "enable"), List.of());
      case LOOP_LICM -> addIf(value, "licm.disable");
      default -> add(prefix + "disable", List.of("i1 " + disabled));
    }
  }

  private void addSwitch(String property, String field, Attribute value) {
    switch (field) {
      case "full", "partialDisable" -> addIf(value, property);
      case "versioningDisable" -> addIf(value, "loop.licm_versioning.disable");
      default -> add(property, List.of("i1 " + (value == IntegerAttr.TRUE)));
    }
  }

  private void addIf(@Nullable Attribute condition, String name) {
    if (condition == IntegerAttr.TRUE) {
      add(name, List.of());
    }
  }

  private void add(String name, List<String> values) {
    List<String> operands = new ArrayList<>(values);
    operands.addFirst(MetadataTable.string("llvm." + name));
    properties.add(table.node(operands));
  }

  /** Separates the words of a name in camel case. */
  private static String words(String name, char separator) {
    return name.replaceAll("[A-Z]", separator + "$0").toLowerCase(Locale.ROOT);
  }
}
