package dev.heddle.passes.split;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.cf.Cf;
import dev.heddle.dialects.cf.Edge;
import dev.heddle.dialects.core.Core;
import dev.heddle.dialects.core.FrameType;
import dev.heddle.dialects.func.Func;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.dialects.ub.Ub;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.Location;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.ir.trait.ReturnLike;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.passes.outline.Outliner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Moves the blocks of one function into parts. A part takes the frame and the number of the block
 * to start at, and returns that of the block in another part to go on with. What remains of the
 * function calls the parts in turn.
 */
final class Partition {
  /** A block's number is its part's, shifted by this, plus its position in the part. */
  private static final int PART_SHIFT = 10;

  /** The number at which the function returns. */
  private static final int DONE = -1;

  /** What it may cost to enter a block, or to leave for it, from another part. */
  private static final long CROSSING_WEIGHT = 16;

  private static final FunctionType PART_TYPE =
      FunctionType.of(List.of(FrameType.FRAME, IntegerType.I32), List.of(IntegerType.I32));

  private final Operation function;
  private final Region body;
  private final Outliner outliner;
  private final Map<Block, Integer> numbers = new IdentityHashMap<>();

  /** Stands for the frame until each part has its own parameter for it. */
  private final Value frame = new Block().addArgument(FrameType.FRAME, Location.UNKNOWN);

  Partition(FunctionLike function, Outliner outliner) {
    this.function = function.op();
    this.body = function.body();
    this.outliner = outliner;
  }

  /** Splits the function, and returns the number of its parts. */
  int run() {
    List<Type> parameters = body.entry().argumentTypes();
    Operation exit = redirectReturns(parameters.size());
    int reserved = parameters.size() + (exit == null ? 0 : exit.operandCount());
    int slots = new Demotion(body, frame, reserved).run();
    List<List<Block>> groups = group();
    Set<Block> entries = leaveThroughReturns(groups);
    List<FuncOp> parts = new ArrayList<>();
    for (List<Block> group : groups) {
      parts.add(part(group, entries));
    }
    drive(parameters, slots, parts, exit);
    return parts.size();
  }

  /** Makes each return save its results and end its part. Gives one of them, cut loose. */
  private @Nullable Operation redirectReturns(int firstSlot) {
    Operation sample = null;
    for (Block block : body.blocks()) {
      Operation exit = block.terminator();
      if (exit instanceof ReturnLike) {
        Builder builder = Builder.before(exit);
        for (int i = 0; i < exit.operandCount(); i++) {
          Core.save(builder, exit.operand(i), frame, firstSlot + i);
        }
        returnNumber(builder, DONE);
        exit.erase();
        sample = exit;
      }
    }
    return sample;
  }

  private static void returnNumber(Builder builder, int number) {
    Func.returnOp(builder, List.of(Arith.integer(builder, IntegerType.I32, number)));
  }

  private List<List<Block>> group() {
    List<List<Block>> groups = new ArrayList<>();
    long room = 0;
    for (Block block : body.blocks()) {
      long weight = Weights.of(block) + CROSSING_WEIGHT;
      if (weight > room) {
        groups.add(new ArrayList<>());
        room = Weights.METHOD;
      }
      room -= weight;
      numbers.put(block, ((groups.size() - 1) << PART_SHIFT) + groups.getLast().size());
      groups.getLast().add(block);
    }
    return groups;
  }

  private int numberOf(Block block) {
    return Objects.requireNonNull(numbers.get(block));
  }

  /** Turns the edges between parts into returns, and gives the blocks that they led to. */
  private Set<Block> leaveThroughReturns(List<List<Block>> groups) {
    Set<Block> entries = new HashSet<>(List.of(body.entry()));
    for (List<Block> group : groups) {
      for (Block block : List.copyOf(group)) {
        Operation branch = block.terminator();
        List<Block> successors = branch.successors();
        for (int i = 0; i < successors.size(); i++) {
          int number = numberOf(successors.get(i));
          if (number >> PART_SHIFT != numberOf(block) >> PART_SHIFT) {
            entries.add(successors.get(i));
            group.add(new Block());
            returnNumber(Builder.atEnd(group.getLast(), branch.location()), number);
            branch.setSuccessor(i, group.getLast());
          }
        }
      }
    }
    return entries;
  }

  private FuncOp part(List<Block> group, Set<Block> entries) {
    FuncOp part = outliner.declare(function, "part", PART_TYPE);
    Block start = part.body().entry();
    List<IntegerAttr> values = new ArrayList<>();
    List<Edge> cases = new ArrayList<>();
    for (Block block : group) {
      part.body().append(block);
      block.walk(op -> useFrame(op, start.argument(0)));
      if (entries.contains(block)) {
        values.add(IntegerAttr.i32(numberOf(block)));
        cases.add(new Edge(block));
      }
    }
    Cf.switchOp(
        Builder.atEnd(start, function.location()),
        start.argument(1),
        new Edge(group.getFirst()),
        values,
        cases);
    return part;
  }

  private void useFrame(Operation op, Value parameter) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operand(i) == frame) {
        op.setOperand(i, parameter);
      }
    }
  }

  private void drive(
      List<Type> parameters, int slots, List<FuncOp> parts, @Nullable Operation exit) {
    Location location = function.location();
    Builder entry = Builder.atEnd(body.addBlock(parameters, location), location);
    Value shared = Core.frame(entry, slots);
    for (int i = 0; i < parameters.size(); i++) {
      Core.save(entry, entry.block().argument(i), shared, i);
    }
    Builder dispatch = entry.into(body.addBlock(List.of(IntegerType.I32), location));
    Value number = dispatch.block().argument(0);
    Cf.br(entry, List.of(Arith.integer(entry, IntegerType.I32, 0)), dispatch.block());
    List<IntegerAttr> values = new ArrayList<>();
    List<Edge> cases = new ArrayList<>();
    for (FuncOp part : parts) {
      Builder call = entry.into(body.addBlock(List.of(), location));
      Cf.br(call, Func.call(call, part, List.of(shared, number)).results(), dispatch.block());
      values.add(IntegerAttr.i32(values.size()));
      cases.add(new Edge(call.block()));
    }
    Builder done = entry.into(body.addBlock(List.of(), location));
    Value partNumber =
        Arith.shrsi(dispatch, number, Arith.integer(dispatch, IntegerType.I32, PART_SHIFT));
    Cf.switchOp(dispatch, partNumber, new Edge(done.block()), values, cases);
    if (exit == null) {
      Ub.unreachable(done);
      return;
    }
    List<Value> results = new ArrayList<>();
    for (Value result : exit.operands()) {
      results.add(Core.restore(done, result.type(), shared, parameters.size() + results.size()));
    }
    done.insert(OpState.like(exit).operands(results).create());
  }
}
