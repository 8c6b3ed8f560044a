package dev.heddle.dialects.gpu;

import dev.heddle.ir.Operation;
import dev.heddle.ir.attr.DenseArrayAttr;
import dev.heddle.ir.attr.UnitAttr;
import dev.heddle.ir.builtin.ModuleOp;
import dev.heddle.ir.decl.DefinesDialect;
import dev.heddle.ir.text.AttributeParser;
import dev.heddle.ir.text.DialectSyntax;
import dev.heddle.ir.trait.InliningRules;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** The {@code gpu} dialect, with a static builder for each of its ops. */
@DefinesDialect("gpu")
public final class Gpu extends GpuOps implements DialectSyntax, InliningRules {
  /** The unit attribute on a module whose functions launch kernels by name. */
  public static final String CONTAINER_MODULE = "gpu.container_module";

  /** The unit attribute on a function that the host may launch. */
  public static final String KERNEL = "gpu.kernel";

  Gpu() {}

  @Override
  public @Nullable Type parseType(String mnemonic, AttributeParser parser) {
    return mnemonic.equals("async.token") ? GpuTokenType.TOKEN : null;
  }

  @Override
  public boolean omitsType(String mnemonic) {
    return mnemonic.equals("mma_matrix") || mnemonic.startsWith("sparse.");
  }

  @Override
  public @Nullable Attribute parseAttribute(String mnemonic, AttributeParser parser) {
    return switch (mnemonic) {
      case "address_space" -> parser.enumBody(AddressSpace.values());
      case "all_reduce_op" -> parser.enumBody(ReductionKind.values());
      case "broadcast" -> parser.enumBody(BroadcastSource.values());
      case "dim" -> parser.enumBody(Dimension.values());
      case "shuffle_mode" -> parser.enumBody(ShuffleMode.values());
      case "loop_dim_map" -> LoopDimMap.parseBody(parser);
      case "block", "warpgroup", "warp", "thread", "lane" ->
          ForallMapping.parse(mnemonic, ForallMapping.Axis.values(), parser);
      case "memory_space" -> ForallMapping.parse(mnemonic, AddressSpace.values(), parser);
      case "mask" -> ProcessorMask.parseBody(parser);
      case "select_object" -> SelectObject.parseBody(parser);
      default -> null;
    };
  }

  @Override
  public void verifyAttribute(Operation op, String name, Attribute value) {
    switch (name) {
      case CONTAINER_MODULE ->
          op.require(
              op instanceof ModuleOp || !(value instanceof UnitAttr),
              "has '" + name + "', which belongs on a module");
      case "gpu.known_block_size", "gpu.known_grid_size", "gpu.known_cluster_size" ->
          op.require(
              value instanceof DenseArrayAttr size
                  && size.elementType() == IntegerType.I32
                  && size.size() == 3,
              "needs '" + name + "' to be an array of three i32");
      default -> {}
    }
  }

  /** Upstream does not inline into kernels. */
  @Override
  public boolean isOptInInside() {
    return true;
  }
}
