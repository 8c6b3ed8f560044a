package dev.heddle.dialects.llvm.attr;

import static dev.heddle.dialects.llvm.attr.MetadataField.nested;
import static dev.heddle.dialects.llvm.attr.MetadataField.of;

import dev.heddle.dialects.llvm.attr.MetadataField.Form;
import dev.heddle.ir.type.Attribute;
import java.util.List;
import java.util.Locale;

/** The kinds of {@link Metadata}, each with its fields. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum MetadataKind {
  ACCESS_GROUP(Style.ALIASED, of("id", Form.DISTINCT).required()),
  ALIAS_SCOPE(
      Style.ALIASED,
      of("id", Form.ANY).required(),
      nested("domain", "alias_scope_domain").required(),
      of("description", Form.STRING)),
  ALIAS_SCOPE_DOMAIN(Style.ALIASED, of("id", Form.ANY).required(), of("description", Form.STRING)),
  TBAA_ROOT(Style.ALIASED, of("id", Form.STRING)),
  TBAA_MEMBER(Style.POSITIONAL, of("typeDesc", Form.ANY), of("offset", Form.NUMBER)),
  TBAA_TYPE_DESC(
      Style.ALIASED,
      of("id", Form.STRING).required(),
      new MetadataField("members", Form.NESTED_SET, "tbaa_member", true)),
  TBAA_TAG(
      Style.ALIASED,
      nested("base_type", "tbaa_type_desc").required(),
      nested("access_type", "tbaa_type_desc").required(),
      of("offset", Form.NUMBER).required(),
      of("constant", Form.FLAG)),
  DEREFERENCEABLE(Style.NAMED, of("bytes", Form.NUMBER).required(), of("mayBeNull", Form.FLAG)),
  MEMORY_EFFECTS(
      Style.NAMED,
      access("other"),
      access("argMem"),
      access("inaccessibleMem"),
      access("errnoMem"),
      access("targetMem0"),
      access("targetMem1")),
  VSCALE_RANGE(
      Style.NAMED,
      of("minRange", Form.INTEGER).required(),
      of("maxRange", Form.INTEGER).required()),
  VEC_TYPE_HINT(Style.NAMED, of("hint", Form.TYPE).required(), of("is_signed", Form.FLAG)),
  TARGET_FEATURES(Style.POSITIONAL, of("features", Form.STRINGS)),
  TARGET(
      Style.NAMED,
      of("triple", Form.STRING).required(),
      of("chip", Form.STRING).required(),
      nested("features", "target_features")),
  ADDRESS_SPACE(Style.POSITIONAL, of("addressSpace", Form.NUMBER)),
  WORKGROUP_ATTRIBUTION(
      Style.POSITIONAL, of("num_elements", Form.INTEGER), of("element_type", Form.TYPE)),
  LOOP_ANNOTATION(
      Style.ALIASED,
      bool("disableNonforced"),
      nested("vectorize", "loop_vectorize"),
      nested("interleave", "loop_interleave"),
      nested("unroll", "loop_unroll"),
      nested("unrollAndJam", "loop_unroll_and_jam"),
      nested("licm", "loop_licm"),
      nested("distribute", "loop_distribute"),
      nested("pipeline", "loop_pipeline"),
      nested("peeled", "loop_peeled"),
      nested("unswitch", "loop_unswitch"),
      bool("mustProgress"),
      bool("isVectorized"),
      of("startLoc", Form.LOCATION),
      of("endLoc", Form.LOCATION),
      new MetadataField("parallelAccesses", Form.NESTED_LIST, "access_group", false)),
  LOOP_VECTORIZE(
      Style.ALIASED,
      bool("disable"),
      bool("predicateEnable"),
      bool("scalableEnable"),
      of("width", Form.INTEGER),
      followup("Vectorized"),
      followup("Epilogue"),
      followup("All")),
  LOOP_INTERLEAVE(Style.ALIASED, of("count", Form.INTEGER).required()),
  LOOP_UNROLL(
      Style.ALIASED,
      bool("disable"),
      of("count", Form.INTEGER),
      bool("runtimeDisable"),
      bool("full"),
      followup("Unrolled"),
      followup("Remainder"),
      followup("All")),
  LOOP_UNROLL_AND_JAM(
      Style.ALIASED,
      bool("disable"),
      of("count", Form.INTEGER),
      followup("Outer"),
      followup("Inner"),
      followup("RemainderOuter"),
      followup("RemainderInner"),
      followup("All")),
  LOOP_LICM(Style.ALIASED, bool("disable"), bool("versioningDisable")),
  LOOP_DISTRIBUTE(
      Style.ALIASED,
      bool("disable"),
      followup("Coincident"),
      followup("Sequential"),
      followup("Fallback"),
      followup("All")),
  LOOP_PIPELINE(Style.ALIASED, bool("disable"), of("initiationinterval", Form.INTEGER)),
  LOOP_PEELED(Style.ALIASED, of("count", Form.INTEGER)),
  LOOP_UNSWITCH(Style.ALIASED, bool("partialDisable"));

  /** How the fields are written. */
  enum Style {
    /** All of them in order, without their names. */
    POSITIONAL,
    /** As {@code name = value}. */
    NAMED,
    /** Likewise, but once at the top of the file. */
    ALIASED
  }

  final Style style;
  private final List<MetadataField> fields;

  MetadataKind(Style style, MetadataField... fields) {
    this.style = style;
    this.fields = List.of(fields);
  }

  public List<MetadataField> fields() {
    return fields;
  }

  public String mnemonic() {
    return (this == WORKGROUP_ATTRIBUTION ? "mlir." : "") + name().toLowerCase(Locale.ROOT);
  }

  public boolean matches(Attribute attribute) {
    return attribute instanceof Metadata metadata && metadata.kind() == this;
  }

  private static MetadataField bool(String name) {
    return of(name, Form.BOOL);
  }

  private static MetadataField access(String name) {
    return of(name, Form.MOD_REF).required();
  }

  private static MetadataField followup(String loop) {
    return nested("followup" + loop, "loop_annotation");
  }
}
