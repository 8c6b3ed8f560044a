package dev.heddle.jvm.simd;

import dev.heddle.ir.type.Type;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Representation;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;

/** A kind and number of lanes, as the Vector API knows them. */
final class Species {
  static final ClassDesc VECTOR = Classes.vectorApi("Vector");
  static final ClassDesc SPECIES = Classes.vectorApi("VectorSpecies");
  static final ClassDesc SHUFFLE = Classes.vectorApi("VectorShuffle");

  private final Type element;
  private final int lanes;

  Species(Type element, int lanes) {
    this.element = element;
    this.lanes = lanes;
  }

  int lanes() {
    return lanes;
  }

  TypeKind kind() {
    return Representation.arrayElement(element);
  }

  ClassDesc laneClass() {
    return kind().upperBound();
  }

  ClassDesc vectorClass() {
    return Representation.vectorOf(element);
  }

  /** Whether the two are one species, as those of {@code index} and {@code i64} are. */
  boolean isSameAs(Species other) {
    return kind() == other.kind() && lanes == other.lanes;
  }

  CodeBuilder push(CodeBuilder out) {
    return out.getstatic(
        vectorClass(), "SPECIES_" + lanes * Representation.width(element), SPECIES);
  }

  /** Calls a method of the vector on the stack that returns another of this species. */
  void call(CodeBuilder out, String method, ClassDesc... parameters) {
    out.invokevirtual(vectorClass(), method, MethodTypeDesc.of(vectorClass(), parameters));
  }

  /** Turns this species and a scalar on the stack into a vector. */
  void broadcast(CodeBuilder out) {
    out.invokestatic(
        vectorClass(), "broadcast", MethodTypeDesc.of(vectorClass(), SPECIES, laneClass()));
  }

  /** Turns this species, an array and a subscript on the stack into a vector. */
  void load(CodeBuilder out) {
    out.invokestatic(
        vectorClass(),
        "fromArray",
        MethodTypeDesc.of(vectorClass(), SPECIES, laneClass().arrayType(), ConstantDescs.CD_int));
  }

  /** Turns this species and a boolean on the stack into a mask. */
  static void maskAll(CodeBuilder out) {
    out.invokeinterface(
        SPECIES, "maskAll", MethodTypeDesc.of(Classes.MASK, ConstantDescs.CD_boolean));
  }

  /** Gives the bits of the vector on the stack another species, cutting or padding the top. */
  void reinterpretAs(CodeBuilder out, Species target) {
    if (!isSameAs(target)) {
      target
          .push(out)
          .iconst_0()
          .invokevirtual(
              vectorClass(),
              "reinterpretShape",
              MethodTypeDesc.of(VECTOR, SPECIES, ConstantDescs.CD_int))
          .checkcast(target.vectorClass());
    }
  }
}
