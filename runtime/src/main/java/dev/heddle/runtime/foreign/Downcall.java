package dev.heddle.runtime.foreign;

import dev.heddle.runtime.memory.MemRef;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call to one C function. A signature of scalars becomes a direct handle; any other goes through
 * {@link #invoke}, which lays out descriptors and results for each call.
 */
final class Downcall {
  private static final MethodHandle INVOKE =
      Handles.of(MethodHandles.lookup(), "invoke", Object.class, Downcall.class, Object[].class);

  /** Each word takes two of the 255 slots that the JVM allows a method. */
  private static final int MAX_WORDS = 120;

  private final Signature signature;
  private final Convention convention;
  private final @Nullable ResultStruct struct;
  private final String site;
  private final MethodHandle spreader;

  private Downcall(
      Signature signature,
      Convention convention,
      @Nullable ResultStruct struct,
      String site,
      MethodHandle call) {
    this.signature = signature;
    this.convention = convention;
    this.struct = struct;
    this.site = site;
    this.spreader =
        call.asSpreader(Object[].class, call.type().parameterCount())
            .asType(MethodType.methodType(Object.class, Object[].class));
  }

  /** Returns a handle of the type {@link Signature#javaType()}. */
  static MethodHandle link(
      String name, MemorySegment address, Signature signature, Convention convention, String site)
      throws LinkException {
    refuseWideIntegers(name, signature.parameters());
    refuseWideIntegers(name, signature.results());
    List<ExternalType> results = signature.results();
    ResultStruct struct =
        results.size() > 1 || hasMemRef(results)
            ? ResultStruct.of(name, results, convention)
            : null;
    List<ScalarType> words = flatten(signature, convention, struct);
    if (words.size() > MAX_WORDS) {
      throw new LinkException(
          "'"
              + name
              + "' takes "
              + words.size()
              + " words of arguments; the limit is "
              + MAX_WORDS);
    }
    MethodHandle call = bind(address, words, results, struct);
    if (struct == null && !hasMemRef(signature.parameters())) {
      return call;
    }
    return INVOKE
        .bindTo(new Downcall(signature, convention, struct, site, call))
        .asCollector(Object[].class, signature.parameters().size())
        .asType(signature.javaType());
  }

  private static void refuseWideIntegers(String name, List<ExternalType> types)
      throws LinkException {
    for (ExternalType type : types) {
      if (type instanceof ScalarType scalar && scalar.width() > Long.SIZE) {
        throw new LinkException(
            "cannot pass " + type + " to or from the C function '" + name + "'; use a memref");
      }
    }
  }

  private static boolean hasMemRef(List<ExternalType> types) {
    return types.stream().anyMatch(DescriptorType.class::isInstance);
  }

  /** The parameters of the C function, with a pointer as an index. */
  private static List<ScalarType> flatten(
      Signature signature, Convention convention, @Nullable ResultStruct struct) {
    var words = new ArrayList<ScalarType>();
    if (struct != null && struct.isInMemory()) {
      words.add(ScalarType.INDEX);
    }
    for (ExternalType parameter : signature.parameters()) {
      switch (parameter) {
        case ScalarType scalar -> words.add(scalar);
        case DescriptorType memref -> {
          int count = convention == Convention.EXPANDED ? Descriptors.wordCount(memref) : 1;
          words.addAll(Collections.nCopies(count, ScalarType.INDEX));
        }
      }
    }
    return words;
  }

  @SuppressWarnings("restricted")
  private static MethodHandle bind(
      MemorySegment address,
      List<ScalarType> words,
      List<ExternalType> results,
      @Nullable ResultStruct struct) {
    Linker linker = Linker.nativeLinker();
    var descriptor =
        FunctionDescriptor.ofVoid(
            words.stream().map(Scalars::register).toArray(MemoryLayout[]::new));
    MethodHandle call;
    if (struct != null && !struct.isInMemory()) {
      call = linker.downcallHandle(address, descriptor.changeReturnLayout(struct.registerLayout()));
    } else if (results.size() == 1 && results.getFirst() instanceof ScalarType result) {
      call =
          linker.downcallHandle(address, descriptor.changeReturnLayout(Scalars.register(result)));
      call = Scalars.adaptResult(call, result);
    } else {
      call = linker.downcallHandle(address, descriptor);
    }
    // A handle that returns a struct takes an allocator first.
    int first = call.type().parameterCount() - words.size();
    for (int i = 0; i < words.size(); i++) {
      call = Scalars.adaptParameter(call, first + i, words.get(i));
    }
    return call;
  }

  static @Nullable Object invoke(Downcall downcall, Object[] arguments) throws Throwable {
    try (Arena arena = Arena.ofConfined()) {
      return downcall.call(arguments, arena);
    } finally {
      Reference.reachabilityFence(arguments);
    }
  }

  private @Nullable Object call(Object[] arguments, Arena arena) throws Throwable {
    List<Object> words = encode(arguments, arena);
    if (struct == null) {
      return (Object) spreader.invokeExact(words.toArray());
    }
    MemorySegment memory = arena.allocate(struct.bytes(), Long.BYTES);
    words.addFirst(struct.isInMemory() ? memory.address() : arena);
    Object returned = (Object) spreader.invokeExact(words.toArray());
    return struct.read(struct.isInMemory() ? memory : (MemorySegment) returned, arguments, site);
  }

  private List<Object> encode(Object[] arguments, Arena arena) {
    var words = new ArrayList<Object>();
    for (int i = 0; i < arguments.length; i++) {
      if (signature.parameters().get(i) instanceof DescriptorType type) {
        long[] descriptor = Descriptors.encode(type, (MemRef) arguments[i], arena);
        if (convention == Convention.C_INTERFACE) {
          descriptor = new long[] {Descriptors.pointerTo(descriptor, arena)};
        }
        for (long word : descriptor) {
          words.add(word);
        }
      } else {
        words.add(arguments[i]);
      }
    }
    return words;
  }
}
