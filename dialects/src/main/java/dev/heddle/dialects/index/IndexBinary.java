package dev.heddle.dialects.index;

import dev.heddle.dialects.arith.Division;
import dev.heddle.dialects.arith.IntOperator;
import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.trait.Commutative;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;
import java.util.List;

/** The ops that combine two indices into a third. */
@Family(format = "$lhs `,` $rhs attr-dict")
public abstract class IndexBinary extends Operation implements Pure, Foldable, Canonicalizable {
  @Operand(IndexType.class)
  public abstract Value lhs();

  @Operand(IndexType.class)
  public abstract Value rhs();

  @Result(IndexType.class)
  public abstract Value result();

  public abstract IntOperator operator();

  @Override
  public boolean fold(Folder folder) {
    if (!(folder.constant(rhs()) instanceof IntegerAttr right)) {
      return false;
    }
    if (folder.constant(lhs()) instanceof IntegerAttr left) {
      return IndexWidths.apply(operator(), left, right) instanceof IntegerAttr value
          && folder.to(value);
    }
    if (this instanceof IndexMul && right.isZero()) {
      return folder.to(rhs());
    }
    return (this instanceof IndexAdd || this instanceof IndexSub || this instanceof IndexMul)
        && operator().isNeutral(right)
        && folder.to(lhs());
  }

  /** The commutative ops are associative too, so two in a row can merge their constants. */
  @Override
  public boolean canonicalize(Rewriter rewriter) {
    if (!(this instanceof Commutative
        && lhs().definer() instanceof IndexBinary inner
        && inner.operator() == operator()
        && inner.rhs().constant() instanceof IntegerAttr first
        && rhs().constant() instanceof IntegerAttr second
        && IndexWidths.apply(operator(), first, second) instanceof IntegerAttr merged)) {
      return false;
    }
    setOperands(List.of(inner.lhs(), Index.constant(rewriter.before(this), merged.value())));
    return rewriter.modified(inner) && rewriter.modified(this);
  }

  /** Adds two indices. */
  @Op(name = "add")
  public abstract static class IndexAdd extends IndexBinary implements Commutative {
    @Override
    public IntOperator operator() {
      return IntOperator.ADD;
    }
  }

  /** Subtracts the second index from the first. */
  @Op(name = "sub")
  public abstract static class IndexSub extends IndexBinary {
    @Override
    public IntOperator operator() {
      return IntOperator.SUB;
    }
  }

  /** Multiplies two indices. */
  @Op(name = "mul")
  public abstract static class IndexMul extends IndexBinary implements Commutative {
    @Override
    public IntOperator operator() {
      return IntOperator.MUL;
    }
  }

  /** Divides signed indices, rounding towards zero. */
  @Op(name = "divs")
  public abstract static class IndexDivS extends IndexBinary implements Division {
    @Override
    public IntOperator operator() {
      return IntOperator.DIV_S;
    }
  }

  /** Divides unsigned indices, rounding down. */
  @Op(name = "divu")
  public abstract static class IndexDivU extends IndexBinary implements Division {
    @Override
    public IntOperator operator() {
      return IntOperator.DIV_U;
    }
  }

  /** Divides signed indices, rounding up. */
  @Op(name = "ceildivs")
  public abstract static class IndexCeilDivS extends IndexBinary implements Division {
    @Override
    public IntOperator operator() {
      return IntOperator.CEIL_DIV_S;
    }
  }

  /** Divides unsigned indices, rounding up. */
  @Op(name = "ceildivu")
  public abstract static class IndexCeilDivU extends IndexBinary implements Division {
    @Override
    public IntOperator operator() {
      return IntOperator.CEIL_DIV_U;
    }
  }

  /** Divides signed indices, rounding down. */
  @Op(name = "floordivs")
  public abstract static class IndexFloorDivS extends IndexBinary implements Division {
    @Override
    public IntOperator operator() {
      return IntOperator.FLOOR_DIV_S;
    }
  }

  /** Gives the remainder of a signed division of indices. */
  @Op(name = "rems")
  public abstract static class IndexRemS extends IndexBinary implements Division {
    @Override
    public IntOperator operator() {
      return IntOperator.REM_S;
    }
  }

  /** Gives the remainder of an unsigned division of indices. */
  @Op(name = "remu")
  public abstract static class IndexRemU extends IndexBinary implements Division {
    @Override
    public IntOperator operator() {
      return IntOperator.REM_U;
    }
  }

  /** Picks the larger of two signed indices. */
  @Op(name = "maxs")
  public abstract static class IndexMaxS extends IndexBinary implements Commutative {
    @Override
    public IntOperator operator() {
      return IntOperator.MAX_S;
    }
  }

  /** Picks the larger of two unsigned indices. */
  @Op(name = "maxu")
  public abstract static class IndexMaxU extends IndexBinary implements Commutative {
    @Override
    public IntOperator operator() {
      return IntOperator.MAX_U;
    }
  }

  /** Picks the smaller of two signed indices. */
  @Op(name = "mins")
  public abstract static class IndexMinS extends IndexBinary implements Commutative {
    @Override
    public IntOperator operator() {
      return IntOperator.MIN_S;
    }
  }

  /** Picks the smaller of two unsigned indices. */
  @Op(name = "minu")
  public abstract static class IndexMinU extends IndexBinary implements Commutative {
    @Override
    public IntOperator operator() {
      return IntOperator.MIN_U;
    }
  }

  /** Shifts an index left. */
  @Op(name = "shl")
  public abstract static class IndexShl extends IndexBinary {
    @Override
    public IntOperator operator() {
      return IntOperator.SHL;
    }
  }

  /** Shifts an index right, filling with its sign. */
  @Op(name = "shrs")
  public abstract static class IndexShrS extends IndexBinary {
    @Override
    public IntOperator operator() {
      return IntOperator.SHR_S;
    }
  }

  /** Shifts an index right, filling with zeros. */
  @Op(name = "shru")
  public abstract static class IndexShrU extends IndexBinary {
    @Override
    public IntOperator operator() {
      return IntOperator.SHR_U;
    }
  }

  /** Keeps the bits that are set in both indices. */
  @Op(name = "and")
  public abstract static class IndexAnd extends IndexBinary implements Commutative {
    @Override
    public IntOperator operator() {
      return IntOperator.AND;
    }
  }

  /** Keeps the bits that are set in either index. */
  @Op(name = "or")
  public abstract static class IndexOr extends IndexBinary implements Commutative {
    @Override
    public IntOperator operator() {
      return IntOperator.OR;
    }
  }

  /** Keeps the bits that are set in just one of two indices. */
  @Op(name = "xor")
  public abstract static class IndexXOr extends IndexBinary implements Commutative {
    @Override
    public IntOperator operator() {
      return IntOperator.XOR;
    }
  }
}
