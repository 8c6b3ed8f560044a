package dev.heddle.ir.text;

import dev.heddle.ir.Block;
import dev.heddle.ir.Member;
import dev.heddle.ir.NoTerminator;
import dev.heddle.ir.OpInfo;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Region;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.attr.UnitAttr;
import dev.heddle.ir.text.Format.Element;
import dev.heddle.ir.trait.ImplicitTerminator;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads one operation by its format, and infers the types that the text leaves out. */
final class FormatReader {
  private final Parser parser;
  private final OpState state;
  private final OpInfo info;
  private final int start;
  private final Slot[] slots;

  FormatReader(Parser parser, OpState state, int start) {
    this.parser = parser;
    this.state = state;
    this.info = state.info();
    this.start = start;
    this.slots = new Slot[info.members().size()];
    for (int i = 0; i < slots.length; i++) {
      slots[i] = new Slot();
    }
  }

  private Slot slot(Member member) {
    int index = 0;
    while (info.members().get(index) != member) {
      index++;
    }
    return slots[index];
  }

  void read(Format format) {
    readAll(format.elements());
    for (Member member : info.properties()) {
      Attribute spelled = slot(member).attribute();
      Attribute listed = state.attribute(member.attributeName());
      if (spelled != null && listed != null) {
        throw parser.error(start, "attribute '" + member.attributeName() + "' is given twice");
      }
      state.property(member.index(), spelled == null ? listed : spelled);
    }
    for (Member member : info.members()) {
      addToState(member, slot(member));
    }
  }

  private void readAll(List<Element> elements) {
    for (Element element : elements) {
      read(element);
    }
  }

  private void read(Element element) {
    switch (element.kind()) {
      case LITERAL -> {
        if (element.punctuation() == null) {
          parser.expectKeyword(element.text());
        } else {
          parser.expect(element.punctuation());
        }
      }
      case SPACE, NEWLINE -> {}
      case VARIABLE -> readVariable(element.member(), slot(element.member()));
      case TYPES -> slot(element.member()).setTypes(readTypes(element.member().arity()));
      case FUNCTIONAL_TYPE -> {
        FunctionType type = parser.type(FunctionType.class, "a function type");
        slot(element.members().get(0)).setTypes(type.inputs());
        slot(element.members().get(1)).setTypes(type.results());
      }
      case ATTR_DICT -> parser.attrDict(state);
      case ATTR_DICT_WITH_KEYWORD -> parser.attrDictWithKeyword(state);
      case CUSTOM -> {
        List<Slot> arguments = new ArrayList<>();
        for (Member member : element.members()) {
          arguments.add(slot(member));
        }
        Objects.requireNonNull(element.directive()).parse(parser, arguments);
      }
      case OPTIONAL -> readGroup(element);
    }
  }

  private void readGroup(Element group) {
    int first = 0;
    while (group.present().get(first).kind() == Format.Kind.SPACE) {
      first++;
    }
    boolean present = startsHere(group.present().get(first));
    readAll(present ? group.present() : group.absent());
    if (present && FormatCompiler.isFlag(group.member())) {
      slot(group.member()).setAttribute(UnitAttr.UNIT);
    }
  }

  /** A directive that opens a group is always run, and must itself cope with finding nothing. */
  private boolean startsHere(Element element) {
    return switch (element.kind()) {
      case LITERAL ->
          element.punctuation() == null
              ? parser.atKeyword(element.text())
              : parser.at(element.punctuation());
      case TYPES -> parser.atType();
      case VARIABLE -> startsHere(element.member());
      default -> true;
    };
  }

  private boolean startsHere(Member member) {
    return switch (member.role()) {
      case OPERAND, RESULT -> parser.atOperand();
      case ATTRIBUTE -> AttributeSpelling.startsHere(parser, member);
      case REGION -> parser.at(Token.L_BRACE);
      case SUCCESSOR -> parser.at(Token.CARET_ID);
    };
  }

  private void readVariable(Member member, Slot slot) {
    if (member.role() == Member.Role.ATTRIBUTE) {
      slot.setAttribute(AttributeSpelling.read(parser, member));
      return;
    }
    if (member.arity() != Member.Arity.ONE && !startsHere(member)) {
      return;
    }
    boolean many = member.arity() == Member.Arity.MANY;
    switch (member.role()) {
      case REGION -> slot.setRegions(many ? list(parser::region) : List.of(parser.region()));
      case SUCCESSOR ->
          slot.setSuccessors(many ? list(parser::successor) : List.of(parser.successor()));
      default -> slot.setOperandNames(many ? parser.operands() : List.of(parser.operand()));
    }
  }

  private <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    parser.commaSeparated(() -> items.add(item.get()));
    return items;
  }

  private List<Type> readTypes(Member.Arity arity) {
    if (arity != Member.Arity.ONE && !parser.atType()) {
      return List.of();
    }
    return arity == Member.Arity.MANY ? parser.types() : List.of(parser.type());
  }

  private void addToState(Member member, Slot slot) {
    switch (member.role()) {
      case OPERAND ->
          state.operands(
              slot.operandNames().isEmpty() && !slot.hasTypes()
                  ? List.of()
                  : parser.resolve(slot.operandNames(), requireTypes(member), start));
      case RESULT ->
          state.results(
              member.arity() == Member.Arity.ONE
                  ? requireTypes(member)
                  : Objects.requireNonNullElse(typesOf(member, null), List.of()));
      case REGION -> addRegions(member, slot.regions());
      case SUCCESSOR -> state.successors(slot.successors());
      case ATTRIBUTE -> {}
    }
  }

  private void addRegions(Member member, List<Region> regions) {
    if (regions.isEmpty() && member.arity() == Member.Arity.ONE) {
      state.addRegion();
    }
    for (Region region : regions) {
      if (info.prototype() instanceof ImplicitTerminator implicit) {
        implicit.ensureTerminator(region, state.location());
      }
      if (region.isEmpty() && info.prototype() instanceof NoTerminator) {
        region.append(new Block());
      }
      state.region(region);
    }
  }

  private List<Type> requireTypes(Member member) {
    List<Type> types = typesOf(member, null);
    if (types == null) {
      throw parser.error(start, "cannot tell the type of this op's " + member.name());
    }
    return types;
  }

  /** Follows the ties, which form trees, in every direction but the one it came from. */
  private @Nullable List<Type> typesOf(Member member, @Nullable Member asking) {
    Slot slot = slot(member);
    if (slot.hasTypes()) {
      return slot.types();
    }
    if (member.role() == Member.Role.ATTRIBUTE) {
      return state.attribute(member.attributeName()) instanceof TypedAttr typed
          ? List.of(typed.type())
          : null;
    }
    if (member.constraint().onlyType() instanceof Type only) {
      return repeat(only, member);
    }
    Member source = member.tie() == null ? null : info.member(member.tie().source());
    if (source != null && source != asking && typesOf(source, member) instanceof List<Type> types) {
      List<Type> tied = new ArrayList<>(types.size());
      for (Type type : types) {
        tied.add(info.tiedType(member, type));
      }
      return source.arity() == Member.Arity.MANY || tied.isEmpty()
          ? tied
          : repeat(tied.getFirst(), member);
    }
    for (Member other : info.members()) {
      Member.Tie tie = other.tie();
      if (other != asking && tie != null && !tie.derived() && tie.source().equals(member.name())) {
        List<Type> types = typesOf(other, member);
        if (types != null && other.arity() == member.arity()) {
          return types;
        }
      }
    }
    return null;
  }

  private List<Type> repeat(Type type, Member member) {
    int count = member.arity() == Member.Arity.ONE ? 1 : slot(member).operandNames().size();
    return Collections.nCopies(count, type);
  }
}
