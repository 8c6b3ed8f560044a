package dev.heddle.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The dialects that a reader of IR knows. */
public interface DialectRegistry {
  @Nullable Dialect find(String name);

  List<String> names();
}
