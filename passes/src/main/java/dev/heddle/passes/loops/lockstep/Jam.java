package dev.heddle.passes.loops.lockstep;

import dev.heddle.analysis.index.Variance;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.core.Mark;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.If;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Mapping;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.Type;
import dev.heddle.passes.loops.edit.Nesting;
import java.util.ArrayList;
import java.util.List;

/** Builds several iterations of a loop as copies that run their inner loops together. */
final class Jam {
  private final Variance variance;
  private final List<Mapping> copies = new ArrayList<>();

  Jam(Variance variance, int count) {
    this.variance = variance;
    for (int i = 0; i < count; i++) {
      copies.add(new Mapping());
    }
  }

  /** Builds the iterations from {@code first} on. */
  void iterate(Builder builder, Value first) {
    For loop = variance.loop();
    for (int i = 0; i < copies.size(); i++) {
      copies
          .get(i)
          .put(
              loop.inductionVariable(),
              Arith.addi(builder.folding(), first, Arith.index(builder, i * Nesting.step(loop))));
    }
    build(builder, loop.body());
  }

  /** Whether the copies share an op: a loop that they all run alike, or a branch around one. */
  static boolean isShared(Operation op, Variance variance) {
    return (op instanceof For || (op instanceof If && !Nesting.loopsIn(op).isEmpty()))
        && !variance.diverges(op);
  }

  /** Returns what the region yields, for one copy after the other. */
  private List<Value> build(Builder builder, Region region) {
    if (region.isEmpty()) {
      return List.of();
    }
    List<Operation> stretch = new ArrayList<>();
    for (Operation op : region.entry()) {
      if (op instanceof Terminator || isShared(op, variance)) {
        for (Mapping copy : copies) {
          stretch.forEach(own -> builder.copy(own, copy));
        }
        stretch.clear();
        if (!(op instanceof Terminator)) {
          define(op.results(), share(builder.at(op.location()), op).results());
        }
      } else {
        stretch.add(op);
      }
    }
    return ofAllCopies(region.entry().terminator().operands());
  }

  private Operation share(Builder builder, Operation op) {
    Mapping any = copies.getFirst();
    if (op instanceof If branch) {
      List<Type> types = Value.typesOf(ofAllCopies(op.results()));
      return Scf.branch(
          builder,
          any.get(branch.condition()),
          types,
          inside -> build(inside, branch.thenRegion()),
          inside -> build(inside, branch.elseRegion()));
    }
    For loop = (For) op;
    For shared =
        Scf.loop(
            builder,
            any.get(loop.lowerBound()),
            any.get(loop.upperBound()),
            any.get(loop.step()),
            ofAllCopies(loop.inits()),
            (inside, counter, carried) -> {
              copies.forEach(copy -> copy.put(loop.inductionVariable(), counter));
              define(loop.carried(), carried);
              return build(inside, loop.body());
            });
    shared.setUnsigned(loop.unsigned());
    if (Mark.BRIEF.isOn(loop)) {
      Mark.BRIEF.putOn(shared);
    }
    // The copies' subscripts may be too hard to compare, so what is known of the original is kept.
    if (loop.resultCount() == 0
        && Lockstep.isIndependent(variance.loop())
        && Lockstep.isIndependent(loop)) {
      Mark.INDEPENDENT.putOn(shared);
    }
    return shared;
  }

  private List<Value> ofAllCopies(List<Value> values) {
    List<Value> all = new ArrayList<>();
    for (Mapping copy : copies) {
      all.addAll(copy.getAll(values));
    }
    return all;
  }

  private void define(List<Value> originals, List<Value> all) {
    for (int i = 0; i < copies.size(); i++) {
      copies
          .get(i)
          .putAll(originals, all.subList(i * originals.size(), (i + 1) * originals.size()));
    }
  }
}
