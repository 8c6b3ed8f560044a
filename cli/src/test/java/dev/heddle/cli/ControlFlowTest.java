package dev.heddle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random graphs of blocks print what a model says, whether they fit one method or are split. */
class ControlFlowTest {
  @ParameterizedTest
  @CsvSource({"2, 10", "4, 20", "8, 20", "20, 10", "60, 4", "400, 2"})
  void followsTheModel(int blocks, int programs) {
    for (int seed = 0; seed < programs; seed++) {
      RandomFlow flow = new RandomFlow(new Random(1000L * blocks + seed), blocks, seed % 4 != 1);
      Invocation run = Invocation.of(flow.text(), "run", "--threads", seed % 2 == 0 ? "1" : "3");
      assertThat(run.transcript())
          .as("seed %d of:%n%s", seed, flow.text())
          .isEqualTo(flow.output());
    }
  }
}
