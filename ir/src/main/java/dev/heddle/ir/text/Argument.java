package dev.heddle.ir.text;

import dev.heddle.ir.attr.DictionaryAttr;
import dev.heddle.ir.attr.Location;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * A block argument that an op's syntax declares in front of its region.
 *
 * @param location the argument's {@code loc(...)}, or else where it stands
 * @param locationAlias the alias in its {@code loc(...)}, if that is defined later in the file
 */
public record Argument(
    OperandName name,
    Type type,
    DictionaryAttr attributes,
    Location location,
    @Nullable String locationAlias) {

  public Argument withType(Type other) {
    return new Argument(name, other, attributes, location, locationAlias);
  }
}
