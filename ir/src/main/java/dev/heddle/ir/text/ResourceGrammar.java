package dev.heddle.ir.text;

import dev.heddle.ir.attr.Resource;
import dev.heddle.ir.type.StringSink;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;

/** The syntax of the {@code {-# ... #-}} section, and the resources of one file. */
final class ResourceGrammar {
  private final TokenParser in;
  private final Map<String, Resource> resources = new HashMap<>();
  private final Map<String, Map<String, String>> external = new LinkedHashMap<>();

  ResourceGrammar(TokenParser in) {
    this.in = in;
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

  Resource named(String name) {
    return resources.computeIfAbsent(name, Resource::new);
  }

  Map<String, Map<String, String>> external() {
    return Collections.unmodifiableMap(external);
  }

  void fileMetadata() {
    in.delimited(Token.METADATA_BEGIN, Token.METADATA_END, this::section);
  }

  private void section() {
    if (in.acceptKeyword("dialect_resources")) {
      entries(this::dialectGroup);
    } else if (in.acceptKeyword("external_resources")) {
      entries(this::externalGroup);
    } else {
      throw in.expected("'dialect_resources' or 'external_resources'");
    }
  }

  private void entries(Runnable entry) {
    in.expect(Token.COLON);
    in.delimited(Token.L_BRACE, Token.R_BRACE, entry);
  }

  private void dialectGroup() {
    if (!in.acceptKeyword("builtin")) {
      throw in.expected("'builtin', the only dialect with resources");
    }
    entries(this::blob);
  }

  /** The first four bytes of a blob give its alignment. */
  private void blob() {
    Resource resource = named(in.keywordOrString());
    in.expect(Token.COLON);
    int start = in.offset();
    byte[] bytes = hexString(in);
    if (bytes.length < Integer.BYTES) {
      throw in.error(start, "a resource must start with four bytes that give its alignment");
    }
    int alignment = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt();
    try {
      resource.define(Arrays.copyOfRange(bytes, Integer.BYTES, bytes.length), alignment);
    } catch (IllegalArgumentException e) {
      throw in.error(start, e);
    }
  }

  private void externalGroup() {
    Map<String, String> group = external.computeIfAbsent(in.keyword(), _ -> new LinkedHashMap<>());
    entries(() -> group.put(in.keywordOrString(), externalValue()));
  }

  private String externalValue() {
    in.expect(Token.COLON);
    if (in.atKeyword("true") || in.atKeyword("false")) {
      return in.keyword();
    }
    return new StringSink().quoted(in.string()).toString();
  }
}
