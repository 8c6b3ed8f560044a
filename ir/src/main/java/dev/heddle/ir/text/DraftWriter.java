package dev.heddle.ir.text;

import dev.heddle.ir.attr.DenseResourceAttr;
import dev.heddle.ir.attr.Location;
import dev.heddle.ir.attr.Resource;
import dev.heddle.ir.text.Aliases.Entry;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Completes the draft of a file: fills its gaps, and puts aliases and resources around it. */
final class DraftWriter implements TextSink {
  private static final int FLUSH_BYTES = 1 << 16;

  private final Aliases aliases;
  private final PrintOptions options;
  private final OutputStream out;
  private final TextBuffer buffer = new TextBuffer();
  private final Map<Attribute, Integer> distinctNumbers = new HashMap<>();
  private final Set<Resource> resources = new LinkedHashSet<>();

  DraftWriter(Aliases aliases, PrintOptions options, OutputStream out) {
    this.aliases = aliases;
    this.options = options;
    this.out = out;
  }

  void write(List<Object> draft, FileMetadata metadata) throws IOException {
    List<Entry> definitions = aliases.settle();
    define(definitions, false);
    for (Object piece : draft) {
      write(piece);
    }
    if (options.wholeFile()) {
      text('\n');
      define(definitions, true);
      text(ResourceSection.text(resources, metadata));
    }
    out.write(buffer.take());
  }

  private void write(Object piece) throws IOException {
    if (!(piece instanceof byte[] text)) {
      fillGap(piece);
    } else if (buffer.size() + text.length < FLUSH_BYTES) {
      buffer.append(text);
    } else {
      out.write(buffer.take());
      out.write(text);
    }
  }

  /** A {@link Location} is printed in full, and a {@link Resource} only counts as used. */
  private void fillGap(Object piece) {
    switch (piece) {
      case Type type -> type(type);
      case Location location -> location.print(this);
      case Resource resource -> resources.add(resource);
      default -> attribute((Attribute) piece);
    }
  }

  private void define(List<Entry> definitions, boolean deferred) {
    for (Entry entry : definitions) {
      if (entry.deferred == deferred) {
        Aliases.printInFull(entry.target, text(entry.alias()).text(" = "));
        text('\n');
      }
    }
  }

  @Override
  public TextSink text(String text) {
    buffer.append(text);
    return this;
  }

  @Override
  public TextSink text(char character) {
    buffer.append(character);
    return this;
  }

  @Override
  public TextSink type(Type type) {
    return printAlias(type) ? this : TextSink.super.type(type);
  }

  @Override
  public TextSink attribute(Attribute attribute) {
    return TextSink.super.attribute(options.shown(attribute));
  }

  @Override
  public boolean alias(Attribute attribute) {
    if (attribute instanceof DenseResourceAttr dense) {
      resources.add(dense.resource());
    }
    return printAlias(attribute);
  }

  @Override
  public int distinctNumber(Attribute attribute) {
    return distinctNumbers.computeIfAbsent(attribute, _ -> distinctNumbers.size());
  }

  private boolean printAlias(Object target) {
    Entry entry = aliases.find(target);
    if (entry == null || !entry.hasAlias()) {
      return false;
    }
    text(entry.alias());
    return true;
  }
}
