package dev.heddle.ir.trait;

import dev.heddle.ir.Block;
import dev.heddle.ir.Folder;
import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operation that passes control, and values with it, into its regions, between them, and out to
 * its results. A block argument that no edge feeds, such as an induction variable, is computed by
 * the operation itself.
 */
public interface RegionBranch extends OpInterface {
  /**
   * One way that control may go. Each of {@code passed} becomes the {@code received} at its index.
   *
   * @param target the region entered, or null if control leaves the operation
   */
  record Handover(@Nullable Region target, List<Value> passed, List<Value> received) {
    /** An edge that feeds all arguments of a region. */
    public static Handover into(Region target, List<Value> passed) {
      return new Handover(target, passed, target.entry().arguments());
    }

    /** An edge that feeds all results of an operation. */
    public static Handover outOf(Operation op, List<Value> passed) {
      return new Handover(null, passed, op.results());
    }
  }

  /** Returns the edges that may be taken first, given the constants that {@code known} knows. */
  List<Handover> entryEdges(Folder known);

  /** Returns the edges that may follow a terminator without successors in one of the regions. */
  default List<Handover> edgesAfter(Operation terminator, Folder known) {
    return List.of(Handover.outOf(op(), terminator.operands()));
  }

  /** Returns every edge, whatever the operands are. */
  default List<Handover> allEdges() {
    Folder nothing =
        new Folder() {
          @Override
          public @Nullable Attribute constant(Value operand) {
            return null;
          }
        };
    List<Handover> edges = new ArrayList<>(entryEdges(nothing));
    for (Region region : op().regions()) {
      for (Block block : region.blocks()) {
        if (block.last() instanceof Terminator exit && block.successors().isEmpty()) {
          edges.addAll(edgesAfter(exit.op(), nothing));
        }
      }
    }
    return edges;
  }

  /** Checks the types along every edge. Each op calls it once its regions are known to be valid. */
  default void verifyEdges() {
    for (Handover edge : allEdges()) {
      List<Type> passed = Value.typesOf(edge.passed());
      List<Type> received = Value.typesOf(edge.received());
      if (!passed.equals(received)) {
        String receiver =
            edge.target() == null
                ? "its results, which are "
                : "region #" + op().regions().indexOf(edge.target()) + ", which takes ";
        throw op().error("passes " + passed + " to " + receiver + received);
      }
    }
  }
}
