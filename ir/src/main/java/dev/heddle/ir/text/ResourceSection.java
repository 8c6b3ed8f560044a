package dev.heddle.ir.text;

import dev.heddle.ir.attr.Resource;
import dev.heddle.ir.type.StringSink;
import dev.heddle.ir.type.TextSink;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the resources that printed attributes use, and writes the section that holds them. */
final class ResourceSection {
  private final Set<Resource> used = new LinkedHashSet<>();

  void add(Resource resource) {
    used.add(resource);
  }

  /** The section with a blank line before it, or nothing if it would be empty. */
  String text(Map<String, Map<String, String>> external) {
    List<String> sections = new ArrayList<>();
    addSection(sections, "dialect_resources", Map.of("builtin", blobs()));
    addSection(sections, "external_resources", external);
    return sections.isEmpty() ? "" : "\n{-#\n" + String.join(",\n", sections) + "\n#-}\n";
  }

  private Map<String, String> blobs() {
    Map<String, String> literals = new LinkedHashMap<>();
    for (Resource resource : used) {
      ByteBuffer blob = resource.blob();
      if (blob != null) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + blob.remaining());
        bytes.order(ByteOrder.LITTLE_ENDIAN).putInt(resource.alignment()).put(blob);
        String hex = HexFormat.of().withUpperCase().formatHex(bytes.array());
        literals.put(resource.name(), "\"0x" + hex + "\"");
      }
    }
    return literals;
  }

  private static void addSection(
      List<String> sections, String name, Map<String, Map<String, String>> groups) {
    List<String> blocks = new ArrayList<>();
    for (Map.Entry<String, Map<String, String>> group : groups.entrySet()) {
      List<String> lines = new ArrayList<>();
      for (Map.Entry<String, String> entry : group.getValue().entrySet()) {
        TextSink key = new StringSink().text("      ").keywordOrString(entry.getKey());
        lines.add(key.text(": ").text(entry.getValue()).toString());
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
