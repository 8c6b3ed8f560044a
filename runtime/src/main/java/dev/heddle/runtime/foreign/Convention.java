package dev.heddle.runtime.foreign;

/** The two ways in which MLIR's lowering to LLVM calls an external function. */
public enum Convention {
  /**
   * A ranked memref is its allocated pointer, aligned pointer, offset, sizes and strides, and an
   * unranked one is its rank and a pointer to those. Results come back as LLVM returns a struct.
   */
  EXPANDED(""),

  /**
   * For {@code llvm.emit_c_interface}: a memref is a pointer to its descriptor, and a memref result
   * or several results are written through a leading pointer.
   */
  C_INTERFACE("_mlir_ciface_");

  private final String prefix;

  Convention(String prefix) {
    this.prefix = prefix;
  }

  /** What precedes a function's name in its C symbol. */
  public String prefix() {
    return prefix;
  }
}
