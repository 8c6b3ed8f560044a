package dev.heddle.passes.scf;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.cf.Cf;
import dev.heddle.dialects.cf.Edge;
import dev.heddle.dialects.scf.Condition;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.If;
import dev.heddle.dialects.scf.IndexSwitch;
import dev.heddle.dialects.scf.While;
import dev.heddle.dialects.scf.Yield;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.DictionaryAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.OpaqueAttr;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.DialectSymbol;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Replaces one structured op with its own blocks, between the two halves of the block around it.
 */
final class Flattening {
  /** Appends to the half in front of the op. */
  private final Builder head;

  /** The half behind the op. */
  private final Block tail;

  Flattening(Operation op) {
    this.head = Builder.atEnd(op.block(), op.location());
    this.tail = op.block().splitBefore(op);
  }

  void forLoop(For loop) {
    Block body = loop.body().entry();
    Block header = place(new Block());
    for (Value argument : body.arguments()) {
      argument.replaceUsesWith(header.addArgument(argument.type(), argument.location()));
    }
    for (int i = body.arguments().size() - 1; i >= 0; i--) {
      body.eraseArgument(i);
    }
    place(body);
    Value counter = header.argument(0);
    Cf.br(head, prepend(loop.lowerBound(), loop.inits()), header);

    Builder test = head.into(header);
    CmpIPredicate below = loop.unsigned() ? CmpIPredicate.ULT : CmpIPredicate.SLT;
    Value more = Arith.cmpi(test, below, counter, loop.upperBound());
    Cf.condBr(test, more, List.of(), List.of(), body, tail);

    List<Value> yielded = eraseTerminator(body);
    Builder latch = head.into(body);
    Value stepped = Arith.addi(latch, counter, loop.step());
    copyLoopHints(loop, Cf.br(latch, prepend(stepped, yielded), header));
    loop.replaceWith(header.arguments().subList(1, header.arguments().size()));
  }

  void whileLoop(While loop) {
    Block after = loop.after().entry();
    boolean onlyForwards =
        after.first() == after.last() && loop.yielded().equals(after.arguments());
    Condition test = loop.condition();
    List<Value> forwarded = List.copyOf(test.forwarded());
    Block before = place(loop.before().entry());
    Cf.br(head, loop.inits(), before);
    Block stay = onlyForwards ? before : place(after);
    Operation backEdge =
        Cf.condBr(Builder.before(test), test.condition(), forwarded, List.of(), stay, tail);
    test.erase();
    if (!onlyForwards) {
      Builder latch = Builder.atEnd(after, after.terminator().location());
      backEdge = Cf.br(latch, eraseTerminator(after), before);
    }
    copyLoopHints(loop, backEdge);
    loop.replaceWith(forwarded);
  }

  void conditional(If branch) {
    // In unreachable code, negations may form a cycle.
    Set<Value> tested = new HashSet<>();
    while (tested.add(branch.condition())) {
      branch.dropNegation();
    }
    Block join = branch.resultCount() == 0 ? tail : new Block();
    Block then = placeRegion(branch.thenRegion(), join);
    Block otherwise = branch.elseRegion().isEmpty() ? join : placeRegion(branch.elseRegion(), join);
    Cf.condBr(head, branch.condition(), List.of(), List.of(), then, otherwise);
    if (join != tail) {
      Cf.br(head.into(place(join)), List.of(), tail);
    }
    replaceWithArguments(branch, join);
  }

  void indexSwitch(IndexSwitch choice, boolean wide) {
    long[] cases = choice.cases();
    Type flagType = wide || !fitInt(cases) ? IntegerType.I64 : IntegerType.I32;
    List<IntegerAttr> values = new ArrayList<>(cases.length);
    List<Edge> edges = new ArrayList<>(cases.length);
    for (Region region : choice.caseRegions()) {
      values.add(IntegerAttr.of(flagType, cases[values.size()]));
      edges.add(new Edge(placeRegion(region, tail)));
    }
    Edge otherwise = new Edge(placeRegion(choice.defaultRegion(), tail));
    Cf.switchOp(head, Arith.indexCast(head, flagType, choice.selector()), otherwise, values, edges);
    replaceWithArguments(choice, tail);
  }

  private static boolean fitInt(long[] cases) {
    for (long value : cases) {
      if (value != (int) value) {
        return false;
      }
    }
    return true;
  }

  private Block place(Block block) {
    tail.region().insert(block, tail);
    return block;
  }

  /** Places the blocks of a region, whose yields become branches to a join. Returns its entry. */
  private Block placeRegion(Region region, Block join) {
    Block entry = region.entry();
    Yield.branchTo(join, region, tail);
    return entry;
  }

  private static void replaceWithArguments(Operation op, Block join) {
    for (Type type : op.resultTypes()) {
      join.addArgument(type, op.location());
    }
    op.replaceWith(join.arguments());
  }

  /** Erases the terminator of a block, and returns what it yielded. */
  private static List<Value> eraseTerminator(Block block) {
    List<Value> yielded = List.copyOf(block.terminator().operands());
    block.terminator().erase();
    return yielded;
  }

  private static List<Value> prepend(Value first, List<Value> rest) {
    List<Value> all = new ArrayList<>(rest);
    all.addFirst(first);
    return all;
  }

  /** LLVM looks for what is said of a loop, such as how to unroll it, on its back edge. */
  private static void copyLoopHints(Operation loop, Operation backEdge) {
    DictionaryAttr attributes = loop.discardableAttributes();
    for (int i = 0; i < attributes.size(); i++) {
      Attribute value = attributes.value(i);
      if ((value instanceof DialectSymbol known && known.dialectName().equals("llvm"))
          || (value instanceof OpaqueAttr opaque && opaque.text().dialectName().equals("llvm"))) {
        backEdge.setAttribute(attributes.name(i), value);
      }
    }
  }
}
