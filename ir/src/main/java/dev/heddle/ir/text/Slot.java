package dev.heddle.ir.text;

import dev.heddle.ir.Block;
import dev.heddle.ir.Member;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The content of one member of an op on its way from or to text. Only the parts that suit the
 * member are used; {@code $x} and {@code type($x)} share a slot.
 */
public final class Slot {
  private static final OperandName[] NO_NAMES = {};

  OperandName[] names = NO_NAMES;
  Type @Nullable [] types;
  private List<Value> values = List.of();

  private @Nullable Attribute attribute;
  private List<Region> regions = List.of();
  private List<Block> successors = List.of();

  Slot() {}

  static Slot of(Operation op, Member member) {
    Slot slot = new Slot();
    int index = member.index();
    switch (member.role()) {
      case OPERAND -> slot.values = op.operandGroup(index);
      case RESULT -> slot.values = op.resultGroup(index);
      case ATTRIBUTE -> slot.attribute = op.property(index);
      case REGION -> slot.regions = op.info().regions().slice(index, op.regions());
      case SUCCESSOR -> slot.successors = op.info().successors().slice(index, op.successors());
    }
    return slot;
  }

  /** Returns the operands or results of an op that is being printed. */
  public List<Value> values() {
    return values;
  }

  /** Returns the operands read so far, of an op that is being parsed. */
  public List<OperandName> operandNames() {
    return List.of(names);
  }

  public void setOperandNames(List<OperandName> names) {
    this.names = names.toArray(NO_NAMES);
  }

  public List<Type> types() {
    return types == null ? Value.typesOf(values) : List.of(types);
  }

  public void setTypes(List<Type> types) {
    this.types = types.toArray(new Type[types.size()]);
  }

  public @Nullable Attribute attribute() {
    return attribute;
  }

  public void setAttribute(@Nullable Attribute attribute) {
    this.attribute = attribute;
  }

  public List<Region> regions() {
    return regions;
  }

  public void setRegions(List<Region> regions) {
    this.regions = regions;
  }

  public List<Block> successors() {
    return successors;
  }

  public void setSuccessors(List<Block> successors) {
    this.successors = successors;
  }
}
