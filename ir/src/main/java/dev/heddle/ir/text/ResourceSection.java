package dev.heddle.ir.text;

import dev.heddle.ir.attr.Resource;
import dev.heddle.ir.text.FileMetadata.Entry;
import dev.heddle.ir.type.StringSink;
import dev.heddle.ir.type.TextSink;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the {@code {-# ... #-}} section that ends a file. */
final class ResourceSection {
  private ResourceSection() {}

  /** The section with a blank line before it, or nothing if it would be empty. */
  static String text(Collection<Resource> used, FileMetadata metadata) {
    Map<String, List<Entry>> ofDialects = new LinkedHashMap<>();
    ofDialects.put("builtin", blobs(used));
    ofDialects.putAll(metadata.dialectResources);
    List<String> sections = new ArrayList<>();
    addSection(sections, "dialect_resources", ofDialects);
    addSection(sections, "external_resources", metadata.externalResources);
    return sections.isEmpty() ? "" : "\n{-#\n" + String.join(",\n", sections) + "\n#-}\n";
  }

  /** The text of a blob starts with its alignment, which an empty one does not keep. */
  static String literal(ByteBuffer blob, int alignment) {
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + blob.remaining());
    bytes.order(ByteOrder.LITTLE_ENDIAN).putInt(blob.hasRemaining() ? alignment : 0).put(blob);
    return "\"0x" + HexFormat.of().withUpperCase().formatHex(bytes.array()) + "\"";
  }

  private static List<Entry> blobs(Collection<Resource> used) {
    List<Entry> entries = new ArrayList<>();
    for (Resource resource : used) {
      ByteBuffer blob = resource.blob();
      if (blob != null) {
        entries.add(new Entry(resource.name(), literal(blob, resource.alignment())));
      }
    }
    return entries;
  }

  private static void addSection(
      List<String> sections, String name, Map<String, List<Entry>> groups) {
    List<String> blocks = new ArrayList<>();
    for (Map.Entry<String, List<Entry>> group : groups.entrySet()) {
      List<String> lines = new ArrayList<>();
      for (Entry entry : group.getValue()) {
        TextSink key = new StringSink().text("      ").keywordOrString(entry.key());
        lines.add(key.text(": ").text(entry.literal()).toString());
      }
      addBlock(blocks, "    ", group.getKey(), lines);
    }
    addBlock(sections, "  ", name, blocks);
  }

  private static void addBlock(List<String> out, String indent, String name, List<String> items) {
    if (!items.isEmpty()) {
      out.add(indent + name + ": {\n" + String.join(",\n", items) + "\n" + indent + "}");
    }
  }
}
