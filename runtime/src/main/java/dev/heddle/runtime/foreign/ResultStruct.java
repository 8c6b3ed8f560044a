package dev.heddle.runtime.foreign;

import dev.heddle.runtime.foreign.ScalarType.Family;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The struct in which a function returns a memref, or several results. */
final class ResultStruct {
  // LLVM gives each field of a returned struct its own register while they last, where C packs
  // fields together. These are its numbers of registers on x86-64.
  private static final int LLVM_INTEGER_REGISTERS = 3;
  private static final int LLVM_FLOAT_REGISTERS = 4;

  /** How many registers a C struct can come back in. */
  private static final int C_REGISTERS = 2;

  private final List<ExternalType> results;
  private final List<ValueLayout> registers;
  private final long[] offsets;
  private final long bytes;

  private ResultStruct(List<ExternalType> results, List<ValueLayout> registers) {
    this.results = results;
    this.registers = registers;
    this.offsets = new long[results.size()];
    long end = 0;
    for (int i = 0; i < offsets.length; i++) {
      ExternalType result = results.get(i);
      int unit =
          registers.isEmpty() && result instanceof ScalarType scalar
              ? scalar.storage().bytes()
              : Long.BYTES;
      offsets[i] = Math.ceilDiv(end, unit) * unit;
      end = offsets[i] + (long) unit * fieldCount(result);
    }
    this.bytes = end;
  }

  static ResultStruct of(String name, List<ExternalType> results, Convention convention)
      throws LinkException {
    if (convention == Convention.C_INTERFACE) {
      return new ResultStruct(results, List.of());
    }
    var registers = new ArrayList<ValueLayout>();
    int floats = 0;
    for (ExternalType result : results) {
      boolean isFloat = result instanceof ScalarType scalar && scalar.family() == Family.FLOAT;
      floats += isFloat ? 1 : 0;
      ValueLayout register = isFloat ? ValueLayout.JAVA_DOUBLE : ValueLayout.JAVA_LONG;
      registers.addAll(Collections.nCopies(fieldCount(result), register));
    }
    if (System.getProperty("os.arch", "").equals("amd64")) {
      if (registers.size() <= C_REGISTERS) {
        return new ResultStruct(results, registers);
      }
      if (floats > LLVM_FLOAT_REGISTERS || registers.size() - floats > LLVM_INTEGER_REGISTERS) {
        return new ResultStruct(results, List.of());
      }
    }
    throw new LinkException(
        "the results of '"
            + name
            + "' come back in registers that C cannot read; call it with llvm.emit_c_interface");
  }

  private static int fieldCount(ExternalType type) {
    return type instanceof DescriptorType memref ? Descriptors.wordCount(memref) : 1;
  }

  /** Whether the callee fills the struct through a leading pointer, rather than returning it. */
  boolean isInMemory() {
    return registers.isEmpty();
  }

  /** The C struct that comes back in the same registers. */
  MemoryLayout registerLayout() {
    return MemoryLayout.structLayout(registers.toArray(MemoryLayout[]::new));
  }

  long bytes() {
    return bytes;
  }

  /** Returns the only result, or an array of them all. */
  Object read(MemorySegment struct, Object[] arguments, String site) {
    Object[] values = new Object[results.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] =
          switch (results.get(i)) {
            case ScalarType scalar -> Scalars.read(scalar, struct, offsets[i]);
            case DescriptorType memref ->
                Descriptors.decode(memref, struct.asSlice(offsets[i]), arguments, site);
          };
    }
    return values.length == 1 ? values[0] : values;
  }
}
