package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.type.Compatibility;
import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.StringAttr;
import dev.heddle.ir.type.Attribute;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A call that may take tagged groups of operands besides its arguments. */
public interface Bundled extends OpInterface {
  String SIZES = "op_bundle_sizes";
  String TAGS = "op_bundle_tags";

  /** One group, such as the convergence token of a call. */
  record Bundle(String tag, List<Value> operands) {}

  /** The operands of all bundles, one after the other. */
  List<Value> bundleOperands();

  long[] bundleSizes();

  Optional<ArrayAttr> bundleTags();

  default List<Bundle> bundles() {
    return Bundles.split(bundleOperands(), bundleSizes(), bundleTags().orElse(ArrayAttr.EMPTY));
  }

  static void verify(Bundled call) {
    Operation op = call.op();
    long[] sizes = call.bundleSizes();
    if (Arrays.stream(sizes).anyMatch(size -> size < 0)
        || Arrays.stream(sizes).sum() != call.bundleOperands().size()) {
      throw op.error("needs " + SIZES + " to divide its operands among its bundles");
    }
    List<Attribute> tags = call.bundleTags().orElse(ArrayAttr.EMPTY).elements();
    op.require(
        tags.size() == sizes.length && tags.stream().allMatch(StringAttr.class::isInstance),
        "needs one string as the tag of each bundle");
    op.require(
        call.bundleOperands().stream().allMatch(operand -> Compatibility.isShallow(operand.type())),
        "takes only types that LLVM has in its bundles");
  }
}
