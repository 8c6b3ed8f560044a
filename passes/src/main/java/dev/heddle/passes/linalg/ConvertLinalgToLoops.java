package dev.heddle.passes.linalg;

import dev.heddle.dialects.affine.AffineApply;
import dev.heddle.dialects.linalg.StructuredOp;
import dev.heddle.ir.Operation;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.rewrite.GreedyDriver;
import dev.heddle.ir.rewrite.GreedyOptions;
import dev.heddle.ir.rewrite.Rewriter;

/** Replaces each linalg op on memrefs by a nest of scf loops. Ops on tensors stay. */
public final class ConvertLinalgToLoops implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "convert-linalg-to-loops",
          "Replaces linalg ops on memrefs by nests of scf.for.",
          ConvertLinalgToLoops::sequential);

  public static final PassDefinition PARALLEL_DEFINITION =
      PassDefinition.of(
          "convert-linalg-to-parallel-loops",
          "Replaces linalg ops on memrefs by scf.parallel, with an scf.for for each reduction.",
          ConvertLinalgToLoops::parallel);

  private final boolean parallel;

  private ConvertLinalgToLoops(boolean parallel) {
    this.parallel = parallel;
  }

  public static ConvertLinalgToLoops sequential() {
    return new ConvertLinalgToLoops(false);
  }

  public static ConvertLinalgToLoops parallel() {
    return new ConvertLinalgToLoops(true);
  }

  @Override
  public boolean run(Operation root) {
    return GreedyDriver.apply(root, this::rewrite, GreedyOptions.BOTTOM_UP).changed();
  }

  private boolean rewrite(Operation op, Rewriter rewriter) {
    return switch (op) {
      case StructuredOp structured when structured.hasBuffers() -> {
        new LoopNest(structured, parallel).build(rewriter.before(op));
        yield rewriter.erase(op);
      }
      case AffineApply apply -> apply.canonicalize(rewriter);
      default -> false;
    };
  }
}
