package dev.heddle.ir.attr;

import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.TextSink;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Several locations that were merged, with an optional attribute that says why. */
public record FusedLocation(List<Location> locations, @Nullable Attribute metadata)
    implements Location {
  public FusedLocation {
    locations = List.copyOf(locations);
  }

  /** Merges locations, dropping unknown and repeated ones and flattening like fusions. */
  public static Location of(List<? extends Location> locations, @Nullable Attribute metadata) {
    Set<Location> parts = new LinkedHashSet<>();
    for (Location location : locations) {
      if (location instanceof FusedLocation fused && fused.metadata == metadata) {
        parts.addAll(fused.locations);
      } else if (!(location instanceof UnknownLocation)) {
        parts.add(location);
      }
    }
    List<Location> kept = parts.isEmpty() ? List.of(Location.UNKNOWN) : List.copyOf(parts);
    return kept.size() == 1 && metadata == null ? kept.get(0) : new FusedLocation(kept, metadata);
  }

  @Override
  public @Nullable FileLocation position() {
    for (Location location : locations) {
      FileLocation position = location.position();
      if (position != null) {
        return position;
      }
    }
    return null;
  }

  @Override
  public void print(TextSink out) {
    out.text("fused");
    if (metadata != null) {
      out.text('<').attribute(metadata).text('>');
    }
    out.text('[');
    for (int i = 0; i < locations.size(); i++) {
      LocationAttr.of(locations.get(i)).printNested(out.text(i > 0 ? ", " : ""));
    }
    out.text(']');
  }
}
