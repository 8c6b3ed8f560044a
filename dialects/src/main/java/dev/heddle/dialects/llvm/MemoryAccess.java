package dev.heddle.dialects.llvm;

import dev.heddle.ir.Operation;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.decl.Attr;
import java.util.Optional;

/** An operation that touches memory, with what the front end knows of its aliases. */
public abstract class MemoryAccess extends Operation implements HasMetadata {
  @Attr("access_groups")
  public abstract Optional<ArrayAttr> accessGroups();

  @Attr("alias_scopes")
  public abstract Optional<ArrayAttr> aliasScopes();

  @Attr("noalias_scopes")
  public abstract Optional<ArrayAttr> noaliasScopes();

  @Attr
  public abstract Optional<ArrayAttr> tbaa();
}
