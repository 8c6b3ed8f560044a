package dev.heddle.analysis.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StronglyConnectedTest {
  @Test
  void componentsFollowThoseThatTheyLeadTo() {
    List<List<Integer>> edges =
        List.of(List.of(1, 4), List.of(2), List.of(1, 3), List.of(3), List.of(2, 0));

    assertThat(StronglyConnected.components(List.of(0), edges::get))
        .map(Set::copyOf)
        .containsExactly(Set.of(3), Set.of(1, 2), Set.of(0, 4));
  }

  @Test
  void aLongCycleNeedsNoDeepStack() {
    int length = 200_000;

    assertThat(StronglyConnected.components(List.of(0), node -> List.of((node + 1) % length)))
        .hasSize(1);
  }
}
