package dev.heddle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a parallel loop is cut into tasks, each iteration runs exactly once. */
class AsyncParallelForTest {
  /** Prints the number of iterations, and a sum that depends on each of their coordinates. */
  private static final String PROGRAM =
      """
      func.func @visit(%rows: index, %columns: index) {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %c3 = arith.constant 3 : index
        %low = arith.constant -4 : index
        %high = arith.constant HIGH : index
        %zero = arith.constant dense<0> : vector<2xi64>
        %sums = memref.alloc() : memref<2xi64>
        vector.store %zero, %sums[%c0] : memref<2xi64>, vector<2xi64>
        scf.parallel (%i, %j, %k) = (%c1, %c0, %low) to (%rows, %columns, %high) step (%c1, %c3, %c1) {
          %ii = arith.muli %i, %i : index
          %ij = arith.addi %ii, %j : index
          %ijk = arith.xori %ij, %k : index
          %one = arith.constant 1 : i64
          %term = arith.index_cast %ijk : index to i64
          %count = memref.atomic_rmw addi %one, %sums[%c0] : (i64, memref<2xi64>) -> i64
          %sum = memref.atomic_rmw addi %term, %sums[%c1] : (i64, memref<2xi64>) -> i64
        }
        %both = vector.load %sums[%c0] : memref<2xi64>, vector<2xi64>
        vector.print %both : vector<2xi64>
        return
      }
      func.func @main() {
        %c1 = arith.constant 1 : index
        %c7 = arith.constant 7 : index
        %c30 = arith.constant 30 : index
        scf.for %rows = %c1 to %c30 step %c7 {
          func.call @visit(%rows, %c7) : (index, index) -> ()
          func.call @visit(%c30, %rows) : (index, index) -> ()
        }
        return
      }
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "min-task-size=1",
        "min-task-size=25 num-workers=-1",
        "min-task-size=30 num-workers=40 async-dispatch=false"
      })
  void runsEachIterationOnce(String options) {
    for (int high : new int[] {-5, 18, 600}) {
      String program = PROGRAM.replace("HIGH", Integer.toString(high));
      Invocation expected = Invocation.of(program, "run");
      String lowered =
          Invocation.of(program, "opt", "--async-parallel-for=" + options).transcript();
      assertThat(lowered).doesNotContain("scf.parallel");
      assertThat(Invocation.of(lowered, "run").transcript())
          .isEqualTo(expected.transcript())
          .doesNotContain("error");
    }
  }
}
