package dev.heddle.ir.text;

import dev.heddle.ir.Block;
import dev.heddle.ir.Member;
import dev.heddle.ir.NoTerminator;
import dev.heddle.ir.OpInfo;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Region;
import dev.heddle.ir.attr.UnitAttr;
import dev.heddle.ir.diag.DiagnosticException;
import dev.heddle.ir.text.Format.Element;
import dev.heddle.ir.trait.ImplicitTerminator;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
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
    this.slots = new Slot[info.memberCount()];
    for (int i = 0; i < slots.length; i++) {
      slots[i] = new Slot();
    }
  }

  private Slot slot(Member member) {
    return slots[member.position()];
  }

  void read(Format format) {
    readAll(format.elements());
    for (int i = 0; i < info.properties().size(); i++) {
      Member member = info.properties().get(i);
      Attribute spelled = slot(member).attribute();
      if (spelled != null && state.property(i) != null) {
        throw parser.error(start, "attribute '" + member.attributeName() + "' is given twice");
      }
      if (spelled != null) {
        state.property(i, spelled);
      }
    }
    TypeInference inference = new TypeInference(state, slots);
    for (int i = 0; i < slots.length; i++) {
      addToState(info.member(i), slots[i], inference);
    }
  }

  private void readAll(Element[] elements) {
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
      case TYPES -> readTypes(element.member().arity(), slot(element.member()));
      case FUNCTIONAL_TYPE -> readFunctionalType(List.of(element.members()));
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

  /** The last member takes the results, and the one before it the inputs that are left over. */
  private void readFunctionalType(List<Member> members) {
    FunctionType type = parser.type(FunctionType.class, "a function type");
    List<Type> rest = type.inputs();
    for (int i = 0; i < members.size() - 1; i++) {
      Slot slot = slot(members.get(i));
      int count =
          i == members.size() - 2 ? rest.size() : Math.min(rest.size(), slot.operandNames().size());
      slot.setTypes(rest.subList(0, count));
      rest = rest.subList(count, rest.size());
    }
    slot(members.getLast()).setTypes(type.results());
  }

  private void readGroup(Element group) {
    int first = 0;
    while (group.present()[first].kind() == Format.Kind.SPACE) {
      first++;
    }
    boolean present = startsHere(group.present()[first]);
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
      default -> {
        if (many) {
          slot.setOperandNames(parser.operands());
        } else {
          slot.names = new OperandName[] {parser.operand()};
        }
      }
    }
  }

  private <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    parser.commaSeparated(() -> items.add(item.get()));
    return items;
  }

  private void readTypes(Member.Arity arity, Slot slot) {
    if (arity != Member.Arity.ONE && !parser.atType()) {
      slot.setTypes(List.of());
    } else if (arity == Member.Arity.MANY) {
      slot.setTypes(parser.types());
    } else {
      slot.types = new Type[] {parser.type()};
    }
  }

  private void addToState(Member member, Slot slot, TypeInference inference) {
    switch (member.role()) {
      case OPERAND -> addOperands(member, slot, inference);
      case RESULT -> addResults(member, inference.typesOf(member));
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

  private void addOperands(Member member, Slot slot, TypeInference inference) {
    Type[] types = slot.names.length == 0 ? slot.types : inference.typesOf(member);
    if (types == null && slot.names.length > 0) {
      throw unknownType(member);
    }
    if (types == null) {
      state.operands(List.of());
    } else if (types.length == 1 && slot.names.length == 1) {
      state.operand(parser.resolve(slot.names[0], types[0]));
    } else {
      state.operands(parser.resolve(slot.operandNames(), List.of(types), start));
    }
  }

  private void addResults(Member member, Type @Nullable [] types) {
    if (types == null && member.arity() == Member.Arity.ONE) {
      throw unknownType(member);
    }
    for (int i = 0; types != null && i < types.length; i++) {
      state.result(types[i]);
    }
  }

  private DiagnosticException unknownType(Member member) {
    return parser.error(start, "cannot tell the type of this op's " + member.name());
  }
}
