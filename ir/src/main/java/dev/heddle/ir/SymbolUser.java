package dev.heddle.ir;

/** An operation that refers to symbols. */
public interface SymbolUser extends OpInterface {
  /** Checks the references, once all operations of the enclosing scope are known to be valid. */
  void verifySymbolUses(SymbolTables symbols);
}
