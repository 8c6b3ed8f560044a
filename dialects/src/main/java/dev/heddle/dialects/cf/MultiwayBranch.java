package dev.heddle.dialects.cf;

import dev.heddle.ir.Block;
import dev.heddle.ir.Folder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.DenseArrayAttr;
import dev.heddle.ir.attr.DenseElementsAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.text.CustomSyntax;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.trait.BranchLike;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A branch to the block of the case that equals an integer, or else to a default block. */
public abstract class MultiwayBranch extends Operation implements Pure, BranchLike, CustomSyntax {
  protected static final String VALUES = "case_values";
  protected static final String SEGMENTS = "case_operand_segments";

  /** Where each case's arguments start, remembered for the sizes in {@link #startsOf}. */
  private int[] starts = {};

  private @Nullable DenseArrayAttr startsOf;

  @Operand(IntegerType.class)
  public abstract Value flag();

  @Operand
  public abstract List<Value> defaultArguments();

  /** What the cases pass, one after the other. */
  @Operand
  public abstract List<Value> caseArguments();

  @Attr(VALUES)
  public abstract Optional<DenseElementsAttr> values();

  /** How many values each case passes. */
  @Attr(SEGMENTS)
  public abstract DenseArrayAttr caseSizes();

  public abstract Block defaultDest();

  public abstract List<Block> caseDests();

  /** Gives a branch that is about to be created its operands, successors and values. */
  public static void fill(
      OpState state, Value flag, Edge otherwise, List<IntegerAttr> values, List<Edge> cases) {
    List<Value> arguments = new ArrayList<>();
    int[] sizes = new int[cases.size()];
    state.successor(otherwise.target());
    for (int i = 0; i < sizes.length; i++) {
      state.successor(cases.get(i).target());
      arguments.addAll(cases.get(i).arguments());
      sizes[i] = cases.get(i).arguments().size();
    }
    state.operand(flag).operands(otherwise.arguments()).operands(arguments);
    state.attribute(SEGMENTS, DenseArrayAttr.ofInts(sizes));
    if (!values.isEmpty()) {
      state.attribute(
          VALUES,
          DenseElementsAttr.of(VectorType.of(new long[] {values.size()}, flag.type()), values));
    }
  }

  /** The value of each case. Case {@code i} is successor {@code i + 1}. */
  public List<IntegerAttr> caseValues() {
    List<IntegerAttr> all = new ArrayList<>();
    for (int i = 0; i < successorCount() - 1; i++) {
      all.add(caseValue(i));
    }
    return all;
  }

  public IntegerAttr caseValue(int index) {
    return (IntegerAttr) values().orElseThrow().get(index);
  }

  /** Where each case leads. */
  public List<Edge> cases() {
    List<Edge> cases = new ArrayList<>();
    for (int i = 1; i < successorCount(); i++) {
      cases.add(Edge.of(this, i));
    }
    return cases;
  }

  @Override
  public List<Value> successorOperands(int successor) {
    return successor == 0 ? defaultArguments() : argumentsOfCase(successor - 1);
  }

  @Override
  public void setSuccessorOperands(int successor, List<Value> values) {
    setSuccessorOperands(i -> i == successor ? values : successorOperands(i));
  }

  @Override
  public void setSuccessorOperands(IntFunction<List<Value>> valuesFor) {
    List<Value> otherwise = List.copyOf(valuesFor.apply(0));
    List<Value> all = new ArrayList<>();
    int[] sizes = new int[successorCount() - 1];
    for (int i = 0; i < sizes.length; i++) {
      List<Value> own = valuesFor.apply(i + 1);
      all.addAll(own);
      sizes[i] = own.size();
    }
    setOperandGroup(1, otherwise);
    setOperandGroup(2, all);
    setAttribute(SEGMENTS, DenseArrayAttr.ofInts(sizes));
  }

  private List<Value> argumentsOfCase(int index) {
    if (startsOf != caseSizes()) {
      starts = new int[caseSizes().size() + 1];
      for (int i = 1; i < starts.length; i++) {
        starts[i] = starts[i - 1] + (int) caseSizes().getLong(i - 1);
      }
      startsOf = caseSizes();
    }
    return caseArguments().subList(starts[index], starts[index + 1]);
  }

  @Override
  protected void verify() {
    int count = caseDests().size();
    boolean divides = caseSizes().elementType() == IntegerType.I32 && caseSizes().size() == count;
    long total = 0;
    for (int i = 0; divides && i < count; i++) {
      divides = caseSizes().getLong(i) >= 0;
      total += caseSizes().getLong(i);
    }
    require(
        divides && total == caseArguments().size(),
        "needs " + SEGMENTS + " to divide its operands among its cases");
    DenseElementsAttr values = values().orElse(null);
    require((values == null ? 0 : values.size()) == count, "needs one value for each case");
    require(
        values == null || values.type().elementType() == flag().type(),
        "needs case values of its flag's type");
    verifySuccessors();
  }

  @Override
  public int takenSuccessor(Folder known) {
    return known.constant(flag()) instanceof IntegerAttr constant
        ? caseValues().indexOf(constant) + 1
        : -1;
  }

  /** Reads a successor and its operands. */
  protected static Edge parseEdge(Parser parser) {
    return new Edge(parser.successor(), parser.successorOperands());
  }

  /** Reads {@code value: successor}, and adds the two to the lists. */
  protected static void parseCase(
      Parser parser, Type type, List<IntegerAttr> values, List<Edge> cases) {
    values.add(IntegerAttr.of(type, parser.bigInteger()));
    parser.expect(Token.COLON);
    cases.add(parseEdge(parser));
  }
}
