package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.type.AggregateType;
import dev.heddle.dialects.llvm.type.Compatibility;
import dev.heddle.dialects.llvm.type.KeywordType;
import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.ir.TypeConstraint;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.util.function.Predicate;

/** The types that the operands and results of llvm ops may have. A vector has one dimension. */
final class LlvmConstraints {
  private LlvmConstraints() {}

  private static Type lane(Type type) {
    return Compatibility.isVector(type) ? type.elementOrSelf() : type;
  }

  abstract static class Tested extends TypeConstraint {
    private final Predicate<Type> test;

    Tested(String description, Predicate<Type> test) {
      super(description);
      this.test = test;
    }

    @Override
    public final boolean accepts(Type type) {
      return test.test(type);
    }
  }

  static final class Any extends Tested {
    Any() {
      super("a type that LLVM has", Compatibility::isShallow);
    }
  }

  static final class Loadable extends Tested {
    Loadable() {
      super("an LLVM type that has a size", Compatibility::isLoadable);
    }
  }

  static final class NonAggregate extends Tested {
    NonAggregate() {
      super(
          "an LLVM type other than an array or struct",
          type -> Compatibility.isShallow(type) && !(type instanceof AggregateType));
    }
  }

  static final class OneInt extends Tested {
    OneInt() {
      super("a signless integer", Type::isSignlessInteger);
    }
  }

  static final class OneFloat extends Tested {
    OneFloat() {
      super("a float that LLVM has", Compatibility::isFloat);
    }
  }

  static final class OneVector extends Tested {
    OneVector() {
      super("a vector that LLVM has", Compatibility::isVector);
    }
  }

  static final class Bools extends Tested {
    Bools() {
      super("i1, or a vector of it", type -> lane(type) == IntegerType.I1);
    }
  }

  static final class Ints extends Tested {
    Ints() {
      super("a signless integer, or a vector of them", type -> lane(type).isSignlessInteger());
    }
  }

  static final class Floats extends Tested {
    Floats() {
      super(
          "a float that LLVM has, or a vector of them", type -> Compatibility.isFloat(lane(type)));
    }
  }

  static final class Pointers extends Tested {
    Pointers() {
      super("a pointer, or a vector of them", type -> lane(type) instanceof PointerType);
    }
  }

  static final class IntsOrPointers extends Tested {
    IntsOrPointers() {
      super(
          "a signless integer or a pointer, or a vector of them",
          type -> lane(type).isSignlessInteger() || lane(type) instanceof PointerType);
    }
  }

  static final class Mask extends Tested {
    Mask() {
      super("a vector of i1", type -> Compatibility.isVector(type) && lane(type) == IntegerType.I1);
    }
  }

  static final class IntVector extends Tested {
    IntVector() {
      super(
          "a vector of signless integers",
          type -> Compatibility.isVector(type) && lane(type).isSignlessInteger());
    }
  }

  static final class FloatVector extends Tested {
    FloatVector() {
      super(
          "a vector of floats",
          type -> Compatibility.isVector(type) && Compatibility.isFloat(lane(type)));
    }
  }

  static final class PointerVector extends Tested {
    PointerVector() {
      super(
          "a vector of pointers",
          type -> Compatibility.isVector(type) && lane(type) instanceof PointerType);
    }
  }

  static final class OneByte extends TypeConstraint.Exactly {
    OneByte() {
      super(IntegerType.I8);
    }
  }

  static final class Word extends TypeConstraint.Exactly {
    Word() {
      super(IntegerType.I32);
    }
  }

  static final class OneToken extends TypeConstraint.Exactly {
    OneToken() {
      super(KeywordType.TOKEN);
    }
  }
}
