package dev.heddle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher ignores failures in training, so they would only show as a slow start. */
class TrainingTest {
  @ParameterizedTest
  @ValueSource(strings = {"opt", "run"})
  void everyRunEndsAsItShould(String command) throws IOException {
    assertThat(Training.exercise(command)).isEmpty();
  }
}
