package dev.heddle.dialects.gpu;

import dev.heddle.dialects.gpu.Launch.Coordinates;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.text.Argument;
import dev.heddle.ir.text.Initializers;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.IntegerType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The text of a {@link Launch}. */
final class LaunchSyntax {
  private static final String SHARED_MEMORY = "dynamic_shared_memory_size";
  private static final List<String> NAMES = List.of("module", "function");

  private LaunchSyntax() {}

  /** One level of the grid: {@code (%x, %y, %z) in (%w = %a, %h = %b, %d = %c)}. */
  private record Level(List<Argument> ids, List<Argument> sizes, List<Value> operands) {
    static final Level ABSENT = new Level(List.of(), List.of(), List.of());

    static Level parse(Parser parser, String keyword) {
      parser.expectKeyword(keyword);
      int start = parser.offset();
      List<Argument> ids = new ArrayList<>();
      parser.delimited(
          Token.L_PAREN, Token.R_PAREN, () -> ids.add(parser.argument(IndexType.INDEX)));
      parser.expectKeyword("in");
      Initializers sizes = Initializers.parse(parser);
      if (ids.size() != 3 || sizes.operands().size() != 3) {
        throw parser.error(start, "'" + keyword + "' needs three ids and three sizes");
      }
      return new Level(
          ids,
          sizes.arguments(List.of(), Collections.nCopies(3, IndexType.INDEX)),
          parser.resolve(sizes.operands(), IndexType.INDEX));
    }
  }

  static void parse(Parser parser, OpState state) {
    state.results(AsyncDependencies.parseToken(parser));
    state.operands(parser.resolve(AsyncDependencies.parseDependencies(parser), GpuTokenType.TOKEN));
    Level clusters = parser.atKeyword("clusters") ? Level.parse(parser, "clusters") : Level.ABSENT;
    Level blocks = Level.parse(parser, "blocks");
    Level threads = Level.parse(parser, "threads");
    for (Level level : List.of(blocks, threads, clusters)) {
      for (int i = 0; i < 3; i++) {
        state.optionalOperand(level.operands.isEmpty() ? null : level.operands.get(i));
      }
    }
    state.optionalOperand(
        parser.acceptKeyword(SHARED_MEMORY)
            ? parser.resolve(parser.operand(), IntegerType.I32)
            : null);
    for (String name : NAMES) {
      if (parser.acceptKeyword(name)) {
        parser.expect(Token.L_PAREN);
        state.attribute(name, SymbolRefAttr.of(parser.symbolName()));
        parser.expect(Token.R_PAREN);
      }
    }
    List<Argument> arguments = new ArrayList<>();
    List.of(blocks.ids, threads.ids, blocks.sizes, threads.sizes, clusters.ids, clusters.sizes)
        .forEach(arguments::addAll);
    arguments.addAll(Attributions.parse(parser, state));
    parser.attrDict(state.region(parser.region(arguments)));
  }

  static void print(Printer printer, Launch launch) {
    if (launch.resultCount() > 0 || !launch.asyncDependencies().isEmpty()) {
      AsyncDependencies.print(
          printer.text(' '), launch.resultCount() > 0, launch.asyncDependencies());
    }
    if (launch.clusterX().isPresent()) {
      printer.text(" clusters(").values(launch.arguments(Coordinates.CLUSTER_ID));
      Initializers.print(
          printer, ") in ", launch.arguments(Coordinates.CLUSTER_SIZE), launch.clusterSize());
    }
    printer.text(" blocks(").values(launch.arguments(Coordinates.BLOCK_ID));
    Initializers.print(
        printer, ") in ", launch.arguments(Coordinates.GRID_SIZE), launch.gridSize());
    printer.text(" threads(").values(launch.arguments(Coordinates.THREAD_ID));
    Initializers.print(
        printer, ") in ", launch.arguments(Coordinates.BLOCK_SIZE), launch.blockSize());
    if (launch.sharedMemorySize().isPresent()) {
      printer.text(" " + SHARED_MEMORY + " ").value(launch.sharedMemorySize().get());
    }
    for (String name : NAMES) {
      if (launch.attribute(name) instanceof Attribute symbol) {
        printer.text(' ').text(name).text('(').attribute(symbol).text(')');
      }
    }
    Attributions.print(printer, launch);
    printer.text(' ').region(launch.body(), false, true);
    printer.attrDict(launch, DeviceCode.WORKGROUP_COUNT, NAMES.get(0), NAMES.get(1));
  }
}
