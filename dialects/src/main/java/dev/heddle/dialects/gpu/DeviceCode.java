package dev.heddle.dialects.gpu;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.type.MemRefType;
import java.util.List;

/**
 * An op whose body runs on a device. After its other arguments, the body takes the buffers that are
 * attributed to it: first those that a block shares, then those that each thread has to itself.
 */
public interface DeviceCode extends OpInterface {
  /** The attribute that tells how many of the attributed buffers a block shares. */
  String WORKGROUP_COUNT = "workgroup_attributions";

  Region body();

  /** Returns the number of the body's arguments in front of the attributed buffers. */
  int firstAttribution();

  default List<Value> workgroupAttributions() {
    return body().entry().arguments().subList(firstAttribution(), firstPrivate());
  }

  default List<Value> privateAttributions() {
    List<Value> arguments = body().entry().arguments();
    return arguments.subList(firstPrivate(), arguments.size());
  }

  private int firstPrivate() {
    return firstAttribution() + (int) workgroupCount();
  }

  private long workgroupCount() {
    return op().attribute(WORKGROUP_COUNT) instanceof IntegerAttr count ? count.value() : 0;
  }

  static void verify(DeviceCode code) {
    Operation op = code.op();
    op.require(!code.body().isEmpty(), "needs a body");
    int attributed = code.body().entry().arguments().size() - code.firstAttribution();
    op.require(
        code.workgroupCount() >= 0 && code.workgroupCount() <= attributed,
        "has a body with too few arguments");
    verifySpace(op, code.workgroupAttributions(), AddressSpace.WORKGROUP);
    verifySpace(op, code.privateAttributions(), AddressSpace.PRIVATE);
  }

  /** A memory space that is already a target's number cannot be judged. */
  private static void verifySpace(Operation op, List<Value> buffers, AddressSpace space) {
    for (Value buffer : buffers) {
      if (!(buffer.type() instanceof MemRefType type)
          || (type.memorySpace() instanceof AddressSpace stated && stated != space)) {
        throw op.error("needs a memref in " + space.keyword() + " memory, not " + buffer.type());
      }
    }
  }
}
