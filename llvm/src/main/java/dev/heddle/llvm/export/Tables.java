package dev.heddle.llvm.export;

import dev.heddle.ir.builtin.ModuleOp;

/** What the functions of one module refer to, and which grows while they are written. */
record Tables(TypeTable types, MetadataTable metadata, Declarations declarations) {
  static Tables of(ModuleOp module) {
    TypeTable types = new TypeTable();
    return new Tables(types, new MetadataTable(), new Declarations(module, types));
  }
}
