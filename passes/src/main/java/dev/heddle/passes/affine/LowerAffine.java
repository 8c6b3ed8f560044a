package dev.heddle.passes.affine;

import dev.heddle.dialects.affine.Affine;
import dev.heddle.dialects.affine.AffineAccess;
import dev.heddle.dialects.affine.AffineApply;
import dev.heddle.dialects.affine.AffineDma;
import dev.heddle.dialects.affine.AffineExtremum;
import dev.heddle.dialects.affine.AffineFor;
import dev.heddle.dialects.affine.AffineIf;
import dev.heddle.dialects.affine.AffineLoad;
import dev.heddle.dialects.affine.AffineParallel;
import dev.heddle.dialects.affine.AffinePrefetch;
import dev.heddle.dialects.affine.AffineStore;
import dev.heddle.dialects.affine.AffineVectorLoad;
import dev.heddle.dialects.affine.AffineVectorStore;
import dev.heddle.dialects.affine.BasisOp;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.memref.Memref;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.dialects.vector.Vector;
import dev.heddle.ir.Builder;
import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.Dialect;
import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.UnregisteredOp;
import dev.heddle.ir.Value;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.rewrite.WalkDriver;
import dev.heddle.ir.trait.Pure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Replaces every affine op by ops of the arith, scf, memref and vector dialects. */
public final class LowerAffine implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "lower-affine",
          "Replaces affine ops by arithmetic, structured control flow and plain accesses.",
          LowerAffine::new);

  /** As in MLIR, ops of these dialects stay as they are, while those of any other are folded. */
  private static final Set<Dialect> TARGETS =
      Set.of(Arith.dialect(), Memref.dialect(), Scf.dialect(), Vector.dialect());

  @Override
  public boolean run(Operation root) {
    // Index computations stay until the end, so that the bounds of later loops can take them in.
    Map<Operation, List<Value>> computed = new LinkedHashMap<>();
    boolean changed = WalkDriver.apply(root, (op, _) -> convert(op, computed));
    // One of them may have folded to another. Held as operands, the replacements keep up to date.
    computed.forEach(Operation::setOperands);
    for (Operation op : computed.keySet()) {
      op.replaceWith(List.copyOf(op.operands()));
    }
    return changed;
  }

  private static boolean convert(Operation op, Map<Operation, List<Value>> computed) {
    if (op instanceof Terminator
        || op instanceof ConstantLike
        || op instanceof UnregisteredOp
        || TARGETS.contains(op.info().dialect())) {
      return false;
    }
    Builder builder = Builder.before(op);
    boolean changed = false;
    List<Value> results = Folder.fold(op, builder);
    while (results == null && op instanceof FoldableInPlace foldable && foldable.foldInPlace()) {
      changed = true;
      results = Folder.fold(op, builder);
    }
    boolean affine = op.info().dialect() == Affine.dialect();
    if (results == null && !affine) {
      return changed;
    }
    results = results == null ? lower(op, builder) : results;
    if (affine && op instanceof Pure) {
      computed.put(op, results);
    } else {
      op.replaceWith(results);
    }
    return true;
  }

  private static List<Value> lower(Operation op, Builder builder) {
    return switch (op) {
      case AffineApply apply -> new Expansion(builder, apply.applied()).results();
      case AffineExtremum extremum ->
          List.of(new Expansion(builder, extremum.applied()).extreme(extremum.extreme()));
      case BasisOp conversion -> ExpandIndexOps.expand(builder, conversion);
      case AffineAccess access -> lowerAccess(access, builder);
      case AffineDma dma -> lowerDma(dma, builder).results();
      case AffineFor loop -> ControlLowering.lower(loop, builder).results();
      case AffineParallel loop -> ControlLowering.lower(loop, builder).results();
      default -> ControlLowering.lower((AffineIf) op, builder).results();
    };
  }

  private static List<Value> lowerAccess(AffineAccess access, Builder builder) {
    Value memref = access.memref();
    List<Value> indices = new Expansion(builder, access.applied()).results();
    return switch (access) {
      case AffineLoad _ -> List.of(Memref.load(builder, memref, indices));
      case AffineStore store -> Memref.store(builder, store.value(), memref, indices).results();
      case AffineVectorLoad load ->
          List.of(Vector.load(builder, load.result().type(), memref, indices));
      case AffineVectorStore store ->
          Vector.store(builder, store.value(), memref, indices).results();
      default -> {
        AffinePrefetch hint = (AffinePrefetch) access;
        yield Memref.prefetch(
                builder, memref, indices, hint.isWrite(), hint.localityHint(), hint.isDataCache())
            .results();
      }
    };
  }

  private static Operation lowerDma(AffineDma dma, Builder builder) {
    List<Value> operands = new ArrayList<>();
    int tag = 0;
    for (AffineDma.Element element : dma.elements()) {
      tag = operands.size();
      operands.add(element.memref());
      operands.addAll(new Expansion(builder, element.subscripts()).results());
    }
    List<Value> counts = dma.counts();
    if (dma instanceof AffineDma.Wait) {
      return Memref.dmaWait(
          builder, operands.getFirst(), operands.subList(1, operands.size()), counts.getFirst());
    }
    operands.add(tag, counts.getFirst());
    operands.addAll(counts.subList(1, counts.size()));
    return Memref.dmaStart(builder, operands);
  }
}
