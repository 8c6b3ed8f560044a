package dev.heddle.ir.decl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Gives the operations that extend a base class their shared format. */
@Target(ElementType.TYPE)
public @interface Family {
  String format();
}
