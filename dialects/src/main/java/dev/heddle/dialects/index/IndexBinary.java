package dev.heddle.dialects.index;

import dev.heddle.dialects.arith.Division;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Commutative;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;

/** The ops that combine two indices into a third. */
@Family(format = "$lhs `,` $rhs attr-dict")
public abstract class IndexBinary extends Operation implements Pure {
  @Operand(IndexType.class)
  public abstract Value lhs();

  @Operand(IndexType.class)
  public abstract Value rhs();

  @Result(IndexType.class)
  public abstract Value result();

  /** Adds two indices. */
  @Op(name = "add")
  public abstract static class IndexAdd extends IndexBinary implements Commutative {}

  /** Subtracts the second index from the first. */
  @Op(name = "sub")
  public abstract static class IndexSub extends IndexBinary {}

  /** Multiplies two indices. */
  @Op(name = "mul")
  public abstract static class IndexMul extends IndexBinary implements Commutative {}

  /** Divides signed indices, rounding towards zero. */
  @Op(name = "divs")
  public abstract static class IndexDivS extends IndexBinary implements Division {}

  /** Divides unsigned indices, rounding down. */
  @Op(name = "divu")
  public abstract static class IndexDivU extends IndexBinary implements Division {}

  /** Divides signed indices, rounding up. */
  @Op(name = "ceildivs")
  public abstract static class IndexCeilDivS extends IndexBinary implements Division {}

  /** Divides unsigned indices, rounding up. */
  @Op(name = "ceildivu")
  public abstract static class IndexCeilDivU extends IndexBinary implements Division {}

  /** Divides signed indices, rounding down. */
  @Op(name = "floordivs")
  public abstract static class IndexFloorDivS extends IndexBinary implements Division {}

  /** Gives the remainder of a signed division of indices. */
  @Op(name = "rems")
  public abstract static class IndexRemS extends IndexBinary implements Division {}

  /** Gives the remainder of an unsigned division of indices. */
  @Op(name = "remu")
  public abstract static class IndexRemU extends IndexBinary implements Division {}

  /** Picks the larger of two signed indices. */
  @Op(name = "maxs")
  public abstract static class IndexMaxS extends IndexBinary implements Commutative {}

  /** Picks the larger of two unsigned indices. */
  @Op(name = "maxu")
  public abstract static class IndexMaxU extends IndexBinary implements Commutative {}

  /** Picks the smaller of two signed indices. */
  @Op(name = "mins")
  public abstract static class IndexMinS extends IndexBinary implements Commutative {}

  /** Picks the smaller of two unsigned indices. */
  @Op(name = "minu")
  public abstract static class IndexMinU extends IndexBinary implements Commutative {}

  /** Shifts an index left. */
  @Op(name = "shl")
  public abstract static class IndexShl extends IndexBinary {}

  /** Shifts an index right, filling with its sign. */
  @Op(name = "shrs")
  public abstract static class IndexShrS extends IndexBinary {}

  /** Shifts an index right, filling with zeros. */
  @Op(name = "shru")
  public abstract static class IndexShrU extends IndexBinary {}

  /** Keeps the bits that are set in both indices. */
  @Op(name = "and")
  public abstract static class IndexAnd extends IndexBinary implements Commutative {}

  /** Keeps the bits that are set in either index. */
  @Op(name = "or")
  public abstract static class IndexOr extends IndexBinary implements Commutative {}

  /** Keeps the bits that are set in just one of two indices. */
  @Op(name = "xor")
  public abstract static class IndexXOr extends IndexBinary implements Commutative {}
}
