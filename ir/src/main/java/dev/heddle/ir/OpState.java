package dev.heddle.ir;

import dev.heddle.ir.attr.DenseArrayAttr;
import dev.heddle.ir.attr.DictionaryAttr;
import dev.heddle.ir.attr.Location;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The parts of an operation that is about to be created. Add operands in declaration order, with
 * one call for each declared operand: the calls give the sizes of the groups.
 */
public final class OpState {
  private static final Value[] NO_VALUES = {};
  private static final Type[] NO_TYPES = {};

  private final OpInfo info;
  private final Location location;
  private int @Nullable [] segments;
  private int groups;
  private boolean segmentsGiven;
  Value[] operands = NO_VALUES;
  int operandCount;
  Type[] resultTypes = NO_TYPES;
  int resultCount;
  @Nullable List<Region> regions;
  @Nullable List<Block> successors;
  final @Nullable Attribute[] properties;
  DictionaryAttr discardable = DictionaryAttr.EMPTY;

  public OpState(OpInfo info, Location location) {
    this.info = info;
    this.location = location;
    this.properties = new Attribute[info.properties().size()];
    this.segments = info.hasSegments() ? new int[info.operands().size()] : null;
  }

  /** Starts an operation with the kind, location, attributes and operand groups of {@code op}. */
  public static OpState like(Operation op) {
    OpState state = new OpState(op.info(), op.location());
    System.arraycopy(op.properties, 0, state.properties, 0, op.properties.length);
    state.discardable = op.discardableAttributes();
    return op.segments == null ? state : state.segments(op.segments.clone());
  }

  public OpInfo info() {
    return info;
  }

  public Location location() {
    return location;
  }

  public OpState operand(Value value) {
    addOperand(value);
    return endGroup(1);
  }

  public OpState optionalOperand(@Nullable Value value) {
    return value == null ? endGroup(0) : operand(value);
  }

  public OpState operands(List<Value> values) {
    int count = values.size();
    for (int i = 0; i < count; i++) {
      addOperand(values.get(i));
    }
    return endGroup(count);
  }

  private void addOperand(Value value) {
    if (operandCount == operands.length) {
      operands = operandCount == 0 ? new Value[4] : Arrays.copyOf(operands, 2 * operandCount);
    }
    operands[operandCount++] = value;
  }

  private OpState endGroup(int size) {
    if (segments != null && !segmentsGiven) {
      segments[groups++] = size;
    }
    return this;
  }

  /** Gives the sizes of the operand groups outright, if this kind of operation stores them. */
  public OpState segments(int[] sizes) {
    segments = info.hasSegments() ? sizes : null;
    segmentsGiven = true;
    return this;
  }

  int @Nullable [] segments() {
    return segments;
  }

  public OpState result(Type type) {
    if (resultCount == resultTypes.length) {
      resultTypes = resultCount == 0 ? new Type[2] : Arrays.copyOf(resultTypes, 2 * resultCount);
    }
    resultTypes[resultCount++] = type;
    return this;
  }

  public OpState results(List<? extends Type> types) {
    for (int i = 0, count = types.size(); i < count; i++) {
      result(types.get(i));
    }
    return this;
  }

  /** Sets the declared attribute with the given index. */
  public OpState property(int index, @Nullable Attribute value) {
    properties[index] = value;
    return this;
  }

  public @Nullable Attribute property(int index) {
    return properties[index];
  }

  /** Sets a declared or discardable attribute. */
  public OpState attribute(String name, Attribute value) {
    Member member = info.propertyNamed(name);
    if (member != null) {
      return property(member.index(), value);
    }
    if (segments != null && name.equals(OpInfo.SEGMENT_SIZES)) {
      return segments(
          value instanceof DenseArrayAttr sizes && sizes.elementType() == IntegerType.I32
              ? sizes.toInts()
              : new int[0]);
    }
    discardable = discardable.with(name, value);
    return this;
  }

  public @Nullable Attribute attribute(String name) {
    Member member = info.propertyNamed(name);
    return member == null ? discardable.get(name) : properties[member.index()];
  }

  /** Sets all entries of a dictionary, as declared or discardable attributes. */
  public OpState attributes(DictionaryAttr entries) {
    Map<String, Attribute> rest = new HashMap<>();
    for (int i = 0; i < discardable.size(); i++) {
      rest.put(discardable.name(i), discardable.value(i));
    }
    for (int i = 0; i < entries.size(); i++) {
      if (info.isInherent(entries.name(i))) {
        attribute(entries.name(i), entries.value(i));
      } else {
        rest.put(entries.name(i), entries.value(i));
      }
    }
    discardable = DictionaryAttr.of(rest);
    return this;
  }

  public OpState region(Region region) {
    if (regions == null) {
      regions = new ArrayList<>(2);
    }
    regions.add(region);
    return this;
  }

  /** Adds an empty region and returns it. */
  public Region addRegion() {
    Region region = new Region();
    region(region);
    return region;
  }

  public OpState successor(Block block) {
    if (successors == null) {
      successors = new ArrayList<>(2);
    }
    successors.add(block);
    return this;
  }

  public OpState successors(List<Block> blocks) {
    for (Block block : blocks) {
      successor(block);
    }
    return this;
  }

  /** Creates the operation, in no block. The state must not be used again. */
  public Operation create() {
    for (int i = 0; i < properties.length; i++) {
      properties[i] = info.properties().get(i).orStoredDefault(properties[i]);
    }
    Operation op = info.prototype().blank();
    op.initialize(this);
    return op;
  }
}
