package dev.heddle.dialects.affine;

import dev.heddle.ir.Builder;
import dev.heddle.ir.ConstrainsSources;
import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.text.Argument;
import dev.heddle.ir.text.CustomSyntax;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.trait.ImplicitTerminator;
import dev.heddle.ir.trait.RecursiveEffects;
import dev.heddle.ir.type.Type;
import java.util.List;

/** An affine loop or conditional. Each of its regions is a block that ends in a yield. */
public abstract class AffineControl extends Operation
    implements ImplicitTerminator,
        RecursiveEffects,
        CustomSyntax,
        FoldableInPlace,
        ConstrainsSources {

  @Override
  public final Operation buildTerminator(Builder builder) {
    return Affine.yieldOp(builder, List.of());
  }

  final Region parseRegion(Parser parser, OpState state, List<Argument> arguments) {
    Region region = parser.region(arguments);
    ensureTerminator(region, state.location());
    return region;
  }

  final void printRegion(Printer printer, Region region) {
    printer.text(' ').region(region, false, resultCount() > 0);
  }

  final void verifyRegion(Region region, List<Type> arguments) {
    require(region.hasOneBlock(), "needs each region to be one block");
    if (!region.entry().argumentTypes().equals(arguments)) {
      throw error("needs its region to take " + arguments);
    }
  }

  @Override
  protected final void verifyRegions() {
    for (Region region : regions()) {
      require(
          region.isEmpty() || region.entry().last() instanceof AffineYield,
          "needs each region to end in 'affine.yield'");
    }
  }

  @Override
  public boolean isSpeculatableIfRegionsAre() {
    return true;
  }
}
