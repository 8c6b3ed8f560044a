package dev.heddle.ir.text;

import dev.heddle.ir.attr.CallSiteLocation;
import dev.heddle.ir.attr.FileLocation;
import dev.heddle.ir.attr.FusedLocation;
import dev.heddle.ir.attr.Location;
import dev.heddle.ir.attr.LocationAttr;
import dev.heddle.ir.attr.NameLocation;
import dev.heddle.ir.type.Attribute;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The syntax inside {@code loc(...)}. */
final class LocationGrammar {
  private final AttributeParser in;

  LocationGrammar(AttributeParser in) {
    this.in = in;
  }

  Location location() {
    in.enterNesting();
    Location location = anyKind();
    in.leaveNesting();
    return location;
  }

  private Location anyKind() {
    if (in.at(Token.HASH_ID)) {
      return alias();
    }
    if (in.at(Token.STRING)) {
      String name = in.string();
      return in.accept(Token.COLON) ? fileRange(name) : named(name);
    }
    if (in.acceptKeyword("callsite")) {
      return callSite();
    }
    if (in.acceptKeyword("fused")) {
      return fused();
    }
    if (!in.acceptKeyword("unknown")) {
      throw in.expected("a location");
    }
    return Location.UNKNOWN;
  }

  private Location alias() {
    int start = in.offset();
    Attribute attribute = in.attribute();
    if (!(attribute instanceof LocationAttr location)) {
      throw in.error(start, "expected a location, but found '" + attribute + "'");
    }
    return location.value();
  }

  private Location fileRange(String file) {
    int line = coordinate();
    if (!in.accept(Token.COLON)) {
      return new FileLocation(file, line, 0);
    }
    int column = coordinate();
    if (!in.acceptKeyword("to")) {
      return new FileLocation(file, line, column);
    }
    int endLine = in.at(Token.INTEGER) ? coordinate() : line;
    in.expect(Token.COLON);
    return new FileLocation(file, line, column, endLine, coordinate());
  }

  /** An unsigned 32-bit number; producers write the largest one for an unknown line or column. */
  private int coordinate() {
    BigInteger value = in.magnitude();
    if (value.bitLength() > Integer.SIZE) {
      throw in.error("this line or column does not fit in 32 bits");
    }
    in.advance();
    return value.intValue();
  }

  private Location named(String name) {
    Location child = Location.UNKNOWN;
    if (in.accept(Token.L_PAREN)) {
      child = location();
      in.expect(Token.R_PAREN);
    }
    return new NameLocation(name, child);
  }

  private Location callSite() {
    in.expect(Token.L_PAREN);
    Location callee = location();
    in.expectKeyword("at");
    Location caller = location();
    in.expect(Token.R_PAREN);
    return new CallSiteLocation(callee, caller);
  }

  private Location fused() {
    Attribute metadata = null;
    if (in.accept(Token.LESS)) {
      metadata = in.attribute();
      in.expect(Token.GREATER);
    }
    List<Location> parts = new ArrayList<>();
    in.delimited(Token.L_SQUARE, Token.R_SQUARE, () -> parts.add(location()));
    return FusedLocation.of(parts, metadata);
  }
}
