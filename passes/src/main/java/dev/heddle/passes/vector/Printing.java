package dev.heddle.passes.vector;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.dialects.vector.Print;
import dev.heddle.dialects.vector.Punctuation;
import dev.heddle.dialects.vector.Vector;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.StringAttr;
import dev.heddle.ir.type.VectorType;
import java.util.List;

/**
 * Lowers the printing of a vector to loops that print its elements and the brackets around them.
 */
final class Printing {
  private Printing() {}

  static void lower(Builder builder, Print op) {
    Value vector = op.source().orElseThrow();
    VectorType type = vector.type(VectorType.class);
    op.require(type.elementType().isIntOrIndexOrFloat(), "prints only vectors of numbers");
    long[] shape = type.rank() == 0 ? new long[] {1} : type.shape();
    print(builder, Positions.flatten(builder, vector), shape, 0, Arith.index(builder, 0));
    if (op.punctuation() == Punctuation.NEWLINE) {
      // MLIR cannot read back a bare 'vector.print' that an op with results follows.
      Vector.print(builder, null, Punctuation.NEWLINE, StringAttr.of(Punctuation.NEWLINE.text()));
    } else if (op.punctuation() != Punctuation.NO_PUNCTUATION) {
      punctuate(builder, op.punctuation());
    }
  }

  /** Prints the subvector that has the given row-major number among those of its depth. */
  private static void print(Builder builder, Value flat, long[] shape, int depth, Value number) {
    if (depth == shape.length) {
      Vector.print(
          builder,
          Positions.extract(builder, flat, List.of(MixedIndex.of(number))),
          Punctuation.NO_PUNCTUATION,
          null);
      return;
    }
    Value zero = Arith.index(builder, 0);
    Value size = Arith.index(builder, shape[depth]);
    Value first = Arith.muli(builder, number, size);
    punctuate(builder, Punctuation.OPEN);
    Scf.loop(
        builder,
        zero,
        size,
        Arith.index(builder, 1),
        (inside, index) -> {
          Scf.when(
              inside,
              Arith.cmpi(inside, CmpIPredicate.NE, index, zero),
              later -> punctuate(later, Punctuation.COMMA));
          print(inside, flat, shape, depth + 1, Arith.addi(inside, index, first));
        });
    punctuate(builder, Punctuation.CLOSE);
  }

  private static void punctuate(Builder builder, Punctuation punctuation) {
    Vector.print(builder, null, punctuation, null);
  }
}
