package dev.heddle.ir.text;

import dev.heddle.ir.type.Attribute;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a file says apart from its operations. The parser fills it in for the printer. */
public final class FileMetadata {
  /** A resource that is kept as the text of its value. */
  record Entry(String key, String literal) {}

  /** The resources of foreign dialects, by dialect. */
  final Map<String, List<Entry>> dialectResources = new LinkedHashMap<>();

  /** The resources of other tools, by group. */
  final Map<String, List<Entry>> externalResources = new LinkedHashMap<>();

  /** The aliases that uninterpreted attributes had, without their numbers. */
  final Map<Attribute, String> aliasStems = new HashMap<>();
}
