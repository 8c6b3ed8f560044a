package dev.heddle.ir.text;

import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineWriter;
import dev.heddle.ir.attr.DenseResourceAttr;
import dev.heddle.ir.attr.DistinctAttr;
import dev.heddle.ir.attr.Location;
import dev.heddle.ir.attr.LocationAttr;
import dev.heddle.ir.text.Aliases.Alias;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.ByteStrings;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes types and attributes as UTF-8 into a buffer, and collects their aliases and resources. */
public class AttributePrinter implements TextSink {
  /** A stretch of the buffer whose text is final only once every alias is known. */
  private record Draft(int start, int end, Object target) {}

  private final @Nullable Aliases aliases;
  private final Map<Attribute, Integer> distinctNumbers = new HashMap<>();
  private final ResourceSection resources;
  private final List<Draft> drafts = new ArrayList<>();
  private byte[] buffer = new byte[1024];
  private int size;

  public AttributePrinter(boolean useAliases) {
    this(useAliases ? new Aliases() : null, new ResourceSection());
  }

  private AttributePrinter(@Nullable Aliases aliases, ResourceSection resources) {
    this.aliases = aliases;
    this.resources = resources;
  }

  @Override
  public AttributePrinter text(String text) {
    int length = text.length();
    reserve(length);
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (c >= 0x80) {
        byte[] encoded = ByteStrings.encode(text);
        return append(encoded, 0, encoded.length);
      }
      buffer[size + i] = (byte) c;
    }
    size += length;
    return this;
  }

  @Override
  public AttributePrinter text(char character) {
    if (character >= 0x80) {
      return text(String.valueOf(character));
    }
    reserve(1);
    buffer[size++] = (byte) character;
    return this;
  }

  @Override
  public final AttributePrinter number(long value) {
    return text(Long.toString(value));
  }

  @Override
  public AttributePrinter type(Type type) {
    if (!printAlias(type)) {
      type.print(this);
    }
    return this;
  }

  @Override
  public final boolean alias(Attribute attribute) {
    if (attribute instanceof DenseResourceAttr dense) {
      resources.add(dense.resource());
    }
    if (printAlias(attribute)) {
      return true;
    }
    if (aliases == null || !(attribute instanceof DistinctAttr)) {
      return false;
    }
    // Those in alias definitions come earlier in the file, and take the first numbers.
    int start = size;
    attribute.print(this);
    drafts.add(new Draft(start, size, attribute));
    return true;
  }

  @Override
  public final int distinctNumber(Attribute attribute) {
    return distinctNumbers.computeIfAbsent(attribute, _ -> distinctNumbers.size());
  }

  /** Writes an affine expression; {@code leaf} writes each dimension and symbol. */
  public final AttributePrinter affineExpr(AffineExpr expr, Consumer<AffineExpr> leaf) {
    new AffineWriter() {
      @Override
      protected void text(String text) {
        AttributePrinter.this.text(text);
      }

      @Override
      protected void leaf(AffineExpr input) {
        leaf.accept(input);
      }
    }.write(expr);
    return this;
  }

  /** Writes {@code loc(...)}, with an alias inside it if aliases are on. */
  public final AttributePrinter location(Location location) {
    LocationAttr.of(location).printNested(text("loc("));
    return text(')');
  }

  /** Names the aliases in a type now, so that they come before those that are printed first. */
  public final void reserveAliases(Type type) {
    if (aliases != null) {
      aliases.visit(type);
    }
  }

  /** Names the aliases in an attribute now, so that they come before those printed first. */
  public final void reserveAliases(Attribute attribute) {
    if (aliases != null) {
      aliases.visit(attribute);
    }
  }

  /** The number of bytes written so far. */
  public final int size() {
    return size;
  }

  /** The text so far, with the aliases numbered as in {@link #aliasDefinitions}. */
  public final byte[] toByteArray() {
    if (drafts.isEmpty()) {
      return Arrays.copyOf(buffer, size);
    }
    AttributePrinter out = definitions();
    int bodyStart = out.size;
    int copied = 0;
    for (Draft draft : drafts) {
      out.append(buffer, copied, draft.start);
      if (!out.printAlias(draft.target)) {
        Aliases.printInFull(draft.target, out);
      }
      copied = draft.end;
    }
    out.append(buffer, copied, size);
    return Arrays.copyOfRange(out.buffer, bodyStart, out.size);
  }

  /** Writes what {@link #toByteArray} gives. */
  public final void writeTo(OutputStream stream) throws IOException {
    if (drafts.isEmpty()) {
      stream.write(buffer, 0, size);
    } else {
      stream.write(toByteArray());
    }
  }

  /** The lines that go before the text, one for each alias it uses. */
  public final byte[] aliasDefinitions() {
    AttributePrinter out = definitions();
    return Arrays.copyOf(out.buffer, out.size);
  }

  /** What goes after the text's last newline: the resources it uses, or nothing. */
  public final byte[] resourceSection() {
    return resourceSection(Map.of());
  }

  /** The same, with the {@link AttributeParser#externalResources} of the input as well. */
  public final byte[] resourceSection(Map<String, Map<String, String>> external) {
    return resources.text(external).getBytes(StandardCharsets.UTF_8);
  }

  @Override
  public String toString() {
    return new String(toByteArray(), StandardCharsets.UTF_8);
  }

  private AttributePrinter definitions() {
    AttributePrinter out = new AttributePrinter(aliases, resources);
    for (Alias alias : aliases == null ? List.<Alias>of() : aliases.settle()) {
      alias.printName(out);
      Aliases.printInFull(alias.target, out.text(" = "));
      out.text('\n');
    }
    return out;
  }

  private boolean printAlias(Object target) {
    Alias alias = aliases == null ? null : aliases.of(target);
    if (alias == null) {
      return false;
    }
    int start = size;
    alias.printName(this);
    if (!alias.isSettled()) {
      drafts.add(new Draft(start, size, target));
    }
    return true;
  }

  private AttributePrinter append(byte[] bytes, int from, int to) {
    reserve(to - from);
    System.arraycopy(bytes, from, buffer, size, to - from);
    size += to - from;
    return this;
  }

  private void reserve(int more) {
    if (more > buffer.length - size) {
      buffer = Arrays.copyOf(buffer, Math.max(Math.addExact(size, more), buffer.length * 2));
    }
  }
}
