package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;
import java.util.List;

/** An operation that can list all that it does besides producing results. */
public interface HasEffects extends OpInterface {
  List<Effect> effects();
}
