package dev.heddle.ir.diag;

import dev.heddle.ir.attr.FileLocation;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A stretch of a source that is read on its own, from offset {@code start} up to {@code end}. */
public record Chunk(Source source, int start, int end) {
  public static Chunk whole(Source source) {
    return new Chunk(source, 0, source.length());
  }

  /** Where the chunk starts; as upstream has it, the first starts on line 0. */
  public FileLocation location() {
    return start == 0 ? new FileLocation(source.name(), 0, 0) : source.location(start);
  }

  /** Cuts a source at each occurrence of a marker, which belongs to no chunk. */
  public static List<Chunk> split(Source source, String marker) {
    byte[] bytes = source.bytes();
    byte[] wanted = marker.getBytes(StandardCharsets.UTF_8);
    List<Chunk> chunks = new ArrayList<>();
    int start = 0;
    for (int at = 0; wanted.length > 0 && at + wanted.length <= bytes.length; ) {
      if (bytes[at] == wanted[0]
          && Arrays.equals(bytes, at, at + wanted.length, wanted, 0, wanted.length)) {
        chunks.add(new Chunk(source, start, at));
        at += wanted.length;
        start = at;
      } else {
        at++;
      }
    }
    chunks.add(new Chunk(source, start, bytes.length));
    return chunks;
  }
}
