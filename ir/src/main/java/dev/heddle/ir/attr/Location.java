package dev.heddle.ir.attr;

import dev.heddle.ir.type.TextSink;
import org.jspecify.annotations.Nullable;

/** Where an operation came from. Locations are not uniqued: compare them with {@code equals}. */
public sealed interface Location
    permits UnknownLocation, FileLocation, NameLocation, CallSiteLocation, FusedLocation {
  Location UNKNOWN = UnknownLocation.INSTANCE;

  /** The place in a file that best stands for this location, if there is one. */
  @Nullable FileLocation position();

  /** Writes what stands inside {@code loc(...)}. */
  void print(TextSink out);
}
