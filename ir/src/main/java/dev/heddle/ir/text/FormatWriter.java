package dev.heddle.ir.text;

import dev.heddle.ir.Member;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.text.Format.Element;
import dev.heddle.ir.trait.ImplicitTerminator;
import dev.heddle.ir.type.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Prints one operation by its format. */
record FormatWriter(Printer printer, Operation op, Format format) {
  void write() {
    writeAll(format.elements());
  }

  private void writeAll(List<Element> elements) {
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
      case VARIABLE -> writeVariable(element.member(), Slot.of(op, element.member()));
      case TYPES -> printer.types(Slot.of(op, element.member()).types());
      case FUNCTIONAL_TYPE -> {
        List<Slot> sides = slots(element);
        printer.functionalType(sides.get(0).types(), sides.get(1).types());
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

  private boolean anyPresent(List<Member> anchors) {
    for (Member member : anchors) {
      Slot slot = Slot.of(op, member);
      boolean present =
          switch (member.role()) {
            case OPERAND, RESULT -> !slot.values().isEmpty();
            case ATTRIBUTE ->
                slot.attribute() != null && slot.attribute() != member.attribute().fallback();
            case REGION -> !slot.regions().isEmpty() && !slot.regions().getFirst().isEmpty();
            case SUCCESSOR -> !slot.successors().isEmpty();
          };
      if (present) {
        return true;
      }
    }
    return false;
  }

  private void writeVariable(Member member, Slot slot) {
    switch (member.role()) {
      case OPERAND, RESULT -> printer.values(slot.values());
      case ATTRIBUTE -> {
        Attribute value =
            slot.attribute() == null ? member.attribute().fallback() : slot.attribute();
        if (value != null) {
          AttributeSpelling.write(printer, member, value);
        }
      }
      case REGION -> printer.commaSeparated(slot.regions(), this::writeRegion);
      case SUCCESSOR -> printer.commaSeparated(slot.successors(), printer::successor);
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
