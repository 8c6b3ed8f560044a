package dev.heddle.passes.simd;

import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.VectorType;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lanes of the small vectors of a function, and the registers that have been made of them. */
final class SplitVectors implements LaneLoop {
  private final Packer packer;
  private final Map<Value, Split> splits = new IdentityHashMap<>();

  /**
   * One vector.
   *
   * @param anchor an op in front of which all lanes exist, and that comes before all uses
   * @param registers the register last made of the lanes from each position on
   */
  @SuppressWarnings("ArrayRecordComponent")
  private record Split(Operation anchor, Lane[] lanes, @Nullable Value[] registers) {}

  SplitVectors(SimdTarget target) {
    this.packer = new Packer(target);
  }

  /** Starts a vector whose lanes are yet to be set. */
  void declare(Value vector, Operation anchor) {
    int length = (int) Rows.length(vector);
    splits.put(vector, new Split(anchor, new Lane[length], new Value[length]));
  }

  private Split split(Value vector) {
    return Objects.requireNonNull(splits.get(vector));
  }

  /** Returns the lanes of a vector, to read or to set. A scalar is one lane. */
  Lane[] lanes(Value value) {
    return value.type() instanceof VectorType
        ? split(value).lanes()
        : new Lane[] {new Lane.Known(value)};
  }

  /** Returns some lanes of a vector in a register. */
  Value register(Value vector, Span span) {
    Split split = split(vector);
    Value register = split.registers()[span.start()];
    if (register == null || Rows.length(register) != span.lanes()) {
      register =
          packer.pack(
              Builder.before(split.anchor()),
              span.of(vector),
              Arrays.asList(split.lanes()).subList(span.start(), span.end()));
      split.registers()[span.start()] = register;
    }
    return register;
  }

  /** Sets the lanes of a vector from a position on to those of a register. */
  void setRegister(Value vector, int start, Value register) {
    Lane[] lanes = lanes(vector);
    for (int i = 0; i < Rows.length(register); i++) {
      lanes[start + i] = new Lane.InRegister(register, i);
    }
  }

  @Override
  public Value get(Builder builder, Value vector, Position position) {
    return lanes(vector)[(int) position.offset()].scalar();
  }

  @Override
  public void set(Builder builder, Value vector, Position position, Value scalar) {
    lanes(vector)[(int) position.offset()] = new Lane.Known(scalar);
  }

  @Override
  public List<Value> repeat(Builder builder, long from, long to, List<Value> carried, Body body) {
    List<Value> values = carried;
    for (long lane = from; lane < to; lane++) {
      values = body.build(builder, Position.of(lane), values);
    }
    return values;
  }
}
