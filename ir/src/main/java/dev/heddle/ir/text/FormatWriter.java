package dev.heddle.ir.text;

import dev.heddle.ir.Member;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.text.Format.Element;
import dev.heddle.ir.trait.ImplicitTerminator;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Prints one operation by its format. */
record FormatWriter(Printer printer, Operation op, Format format) {
  void write() {
    writeAll(format.elements());
  }

  private void writeAll(Element[] elements) {
    for (Element element : elements) {
      if (element.spaced()) {
        printer.text(' ');
      }
      write(element);
    }
  }

  private void write(Element element) {
    switch (element.kind()) {
      case LITERAL -> printer.text(element.text());
      case SPACE -> {}
      case NEWLINE -> printer.newline();
      case VARIABLE -> writeVariable(element.member());
      case TYPES -> writeTypes(element.member());
      case FUNCTIONAL_TYPE -> {
        List<Slot> sides = slots(element);
        List<Type> inputs = new ArrayList<>();
        for (int i = 0; i < sides.size() - 1; i++) {
          inputs.addAll(sides.get(i).types());
        }
        printer.functionalType(inputs, sides.getLast().types());
      }
      case ATTR_DICT -> printer.attrDict(op, format.spelled());
      case ATTR_DICT_WITH_KEYWORD -> printer.attrDictWithKeyword(op, format.spelled());
      case CUSTOM -> Objects.requireNonNull(element.directive()).print(printer, slots(element));
      case OPTIONAL ->
          writeAll(anyPresent(element.members()) ? element.present() : element.absent());
    }
  }

  private List<Slot> slots(Element element) {
    List<Slot> slots = new ArrayList<>();
    for (Member member : element.members()) {
      slots.add(Slot.of(op, member));
    }
    return slots;
  }

  private boolean anyPresent(Member[] anchors) {
    for (Member member : anchors) {
      boolean present =
          switch (member.role()) {
            case OPERAND, RESULT -> op.count(member) > 0;
            case ATTRIBUTE -> member.differsFromDefault(op.property(member.index()));
            case REGION -> {
              List<Region> regions = Slot.of(op, member).regions();
              yield !regions.isEmpty() && !regions.getFirst().isEmpty();
            }
            case SUCCESSOR -> !Slot.of(op, member).successors().isEmpty();
          };
      if (present) {
        return true;
      }
    }
    return false;
  }

  private void writeVariable(Member member) {
    switch (member.role()) {
      case OPERAND, RESULT -> {
        for (int i = 0, count = op.count(member); i < count; i++) {
          printer.commaBefore(i).value(op.value(member, i));
        }
      }
      case ATTRIBUTE -> {
        Attribute given = op.property(member.index());
        Attribute value = given == null ? member.attribute().fallback() : given;
        if (value != null) {
          AttributeSpelling.write(printer, member, value);
        }
      }
      case REGION -> printer.commaSeparated(Slot.of(op, member).regions(), this::writeRegion);
      case SUCCESSOR ->
          printer.commaSeparated(Slot.of(op, member).successors(), printer::successor);
    }
  }

  private void writeTypes(Member member) {
    for (int i = 0, count = op.count(member); i < count; i++) {
      printer.commaBefore(i).type(op.value(member, i).type());
    }
  }

  private void writeRegion(Region region) {
    Operation last = region.isEmpty() ? null : region.entry().last();
    boolean implied =
        op instanceof ImplicitTerminator
            && last != null
            && last.operandCount() == 0
            && last.discardableAttributes().isEmpty();
    printer.region(region, true, !implied);
  }
}
