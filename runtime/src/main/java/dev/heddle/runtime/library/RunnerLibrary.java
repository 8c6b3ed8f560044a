package dev.heddle.runtime.library;

import static dev.heddle.runtime.foreign.ScalarType.F16;
import static dev.heddle.runtime.foreign.ScalarType.F32;
import static dev.heddle.runtime.foreign.ScalarType.F64;
import static dev.heddle.runtime.foreign.ScalarType.INDEX;

import dev.heddle.runtime.foreign.Convention;
import dev.heddle.runtime.foreign.DescriptorType;
import dev.heddle.runtime.foreign.ExternalType;
import dev.heddle.runtime.foreign.ScalarType;
import dev.heddle.runtime.foreign.Signature;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the functions of the runner library by name. They accept buffers in either storage, with or
 * without {@code llvm.emit_c_interface}. Those on complex numbers or LLVM pointers are absent.
 */
public final class RunnerLibrary {
  private static final String THREAD_ID = "printThreadId";

  private RunnerLibrary() {}

  /** Looks a function up by its name, which may begin with {@code _mlir_ciface_}. */
  public static Optional<LibraryFunction> find(String name) {
    String prefix = Convention.C_INTERFACE.prefix();
    return Optional.ofNullable(
        describe(name.startsWith(prefix) ? name.substring(prefix.length()) : name));
  }

  /** Whether the named function prints something whose order a reader relies on. */
  public static boolean printsData(String name) {
    return find(name)
        .filter(found -> found.takesOutput() && !found.method().equals(THREAD_ID))
        .isPresent();
  }

  private static @Nullable LibraryFunction describe(String name) {
    return switch (name) {
      case "printOpen", "printClose", "printComma", "printNewline" -> printer(Printing.class, name);
      case "printI64", "printU64" -> printer(Printing.class, name, INDEX);
      case "printF16", "printBF16" -> printer(Printing.class, name, F16);
      case "printF32" -> printer(Printing.class, name, F32);
      case "printF64", "printFlops" -> printer(Printing.class, name, F64);
      case "mlirAsyncRuntimePrintCurrentThreadId" -> printer(Printing.class, THREAD_ID);
      case "rtclock" -> clock(name, F64);
      case "nanoTime" -> clock(name, INDEX);
      case "stdSortI64" -> sorter(INDEX);
      case "stdSortF32" -> sorter(F32);
      case "stdSortF64" -> sorter(F64);
      // The compiler has made the two dimensions of the vector into dimensions of the memref.
      case "printMemrefVector4x4xf32" ->
          printer(MemRefPrinting.class, "printVectors", new DescriptorType(F32, 4));
      default -> describeByElement(name);
    };
  }

  /** The families whose names end in an element type, such as {@code printMemref2dF32}. */
  private static @Nullable LibraryFunction describeByElement(String name) {
    for (Element element : Element.values()) {
      if (name.endsWith(element.suffix())) {
        String family = name.substring(0, name.length() - element.suffix().length());
        return describeFamily(family, element);
      }
    }
    return null;
  }

  private static @Nullable LibraryFunction describeFamily(String family, Element element) {
    DescriptorType unranked = DescriptorType.unranked(element.type());
    return switch (family) {
      case "printMemref" -> memrefPrinter("printUnranked", element, unranked);
      case "printMemrefShape" -> printer(MemRefPrinting.class, "printShape", unranked);
      case "printMemref0d", "printMemref1d", "printMemref2d", "printMemref3d", "printMemref4d" -> {
        int rank = family.charAt("printMemref".length()) - '0';
        yield memrefPrinter("printRanked", element, new DescriptorType(element.type(), rank));
      }
      case "verifyMemRef" -> {
        var signature = new Signature(List.of(unranked, unranked), List.of(INDEX));
        yield new LibraryFunction(
            Verification.class, "verify", signature, true, element.suffix(), false);
      }
      default -> null;
    };
  }

  private static LibraryFunction memrefPrinter(String method, Element element, ExternalType type) {
    var signature = new Signature(List.of(type), List.of());
    return new LibraryFunction(
        MemRefPrinting.class, method, signature, true, element.suffix(), false);
  }

  private static LibraryFunction printer(
      Class<?> owner, String method, ExternalType... parameters) {
    return new LibraryFunction(
        owner, method, new Signature(List.of(parameters), List.of()), true, null, false);
  }

  private static LibraryFunction clock(String method, ScalarType result) {
    return new LibraryFunction(
        Clocks.class, method, new Signature(List.of(), List.of(result)), false, null, false);
  }

  private static LibraryFunction sorter(ScalarType element) {
    var signature = new Signature(List.of(INDEX, new DescriptorType(element, 1)), List.of());
    return new LibraryFunction(Sorting.class, "sort", signature, false, null, true);
  }
}
