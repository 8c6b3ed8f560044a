package dev.heddle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

/** Chains of views reach the elements that a model of offsets and strides says. */
class ViewsTest {
  @Test
  void reachTheElementsOfTheModel() {
    for (int seed = 0; seed < Integer.getInteger("heddle.samples", 60); seed++) {
      RandomViews views = new RandomViews(new Random(seed * 0x9e3779b97f4a7c15L));
      assertThat(Invocation.of(views.text(), "run").transcript())
          .as(views.text())
          .isEqualTo(views.output());
    }
  }
}
