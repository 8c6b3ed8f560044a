package dev.heddle.ir.text;

import dev.heddle.ir.attr.Resource;
import dev.heddle.ir.text.FileMetadata.Entry;
import dev.heddle.ir.type.StringSink;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The syntax of the {@code {-# ... #-}} section, and the resources of one file. */
final class ResourceGrammar {
  private final TokenParser in;
  private final OpCatalog catalog;
  private final FileMetadata metadata;
  private final Map<String, Resource> resources = new HashMap<>();

  ResourceGrammar(TokenParser in, OpCatalog catalog, FileMetadata metadata) {
    this.in = in;
    this.catalog = catalog;
    this.metadata = metadata;
  }

  /** Reads a string such as {@code "0x00FF"}, and gives the bytes that it spells. */
  static byte[] hexString(TokenParser in) {
    int start = in.offset();
    String text = in.string();
    boolean valid = text.startsWith("0x") && text.length() % 2 == 0;
    for (int i = 2; valid && i < text.length(); i++) {
      valid = HexFormat.isHexDigit(text.charAt(i));
    }
    if (!valid) {
      throw in.error(start, "expected a string of '0x' and then pairs of hexadecimal digits");
    }
    return HexFormat.of().parseHex(text, 2, text.length());
  }

  boolean isEmpty() {
    return resources.isEmpty();
  }

  Resource named(String name) {
    return resources.computeIfAbsent(name, Resource::new);
  }

  void fileMetadata() {
    in.delimited(Token.METADATA_BEGIN, Token.METADATA_END, this::section);
  }

  private void section() {
    if (in.acceptKeyword("dialect_resources")) {
      entries(this::dialectGroup);
    } else if (in.acceptKeyword("external_resources")) {
      entries(() -> foreignGroup(metadata.externalResources));
    } else {
      throw in.expected("'dialect_resources' or 'external_resources'");
    }
  }

  private void entries(Runnable entry) {
    in.expect(Token.COLON);
    in.delimited(Token.L_BRACE, Token.R_BRACE, entry);
  }

  private void dialectGroup() {
    in.require(Token.BARE_ID);
    if (in.acceptKeyword("builtin")) {
      entries(() -> blob(named(key())));
    } else if (catalog.isRegistered(in.spelling())) {
      throw in.error("dialect '" + in.spelling() + "' has no resources");
    } else if (!catalog.allowsUnregistered()) {
      throw in.error(OpCatalog.explainForeign("a resource", in.spelling()));
    } else {
      foreignGroup(metadata.dialectResources);
    }
  }

  private void foreignGroup(Map<String, List<Entry>> groups) {
    List<Entry> group = groups.computeIfAbsent(in.keyword(), _ -> new ArrayList<>());
    entries(() -> group.add(new Entry(key(), literal())));
  }

  private String key() {
    String key = in.keywordOrString();
    in.expect(Token.COLON);
    return key;
  }

  private String literal() {
    if (in.atKeyword("true") || in.atKeyword("false")) {
      return in.keyword();
    }
    if (in.lexer.startsWith("\"0x")) {
      Resource unnamed = new Resource("");
      blob(unnamed);
      return ResourceSection.literal(Objects.requireNonNull(unnamed.blob()), unnamed.alignment());
    }
    return new StringSink().quoted(in.string()).toString();
  }

  /** The first four bytes of a blob give its alignment. */
  private void blob(Resource resource) {
    int start = in.offset();
    byte[] bytes = hexString(in);
    if (bytes.length < Integer.BYTES) {
      throw in.error(start, "a resource must start with four bytes that give its alignment");
    }
    int alignment = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt();
    byte[] data = Arrays.copyOfRange(bytes, Integer.BYTES, bytes.length);
    try {
      resource.define(data, alignment == 0 && data.length == 0 ? 1 : alignment);
    } catch (IllegalArgumentException e) {
      throw in.error(start, e);
    }
  }
}
