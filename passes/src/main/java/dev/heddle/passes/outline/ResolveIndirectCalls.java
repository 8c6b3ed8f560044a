package dev.heddle.passes.outline;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.cf.Cf;
import dev.heddle.dialects.cf.Edge;
import dev.heddle.dialects.func.Call;
import dev.heddle.dialects.func.CallIndirect;
import dev.heddle.dialects.func.Func;
import dev.heddle.dialects.func.FuncConstant;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.dialects.ub.Ub;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.builtin.Builtin;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes every call direct. A function value becomes a number, and an indirect call goes through a
 * function that switches over all functions of that type whose value is taken.
 */
public final class ResolveIndirectCalls implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "resolve-indirect-calls",
          "Turns function values into numbers, and indirect calls into switches over direct ones.",
          ResolveIndirectCalls::new);

  @Override
  public boolean run(Operation module) {
    List<FuncConstant> constants = module.collect(FuncConstant.class);
    List<CallIndirect> calls = module.collect(CallIndirect.class);
    Map<Type, Map<SymbolRefAttr, Integer>> numbers = new HashMap<>();
    for (FuncConstant constant : constants) {
      Type type = constant.result().type();
      Map<SymbolRefAttr, Integer> taken = numbers.computeIfAbsent(type, _ -> new LinkedHashMap<>());
      taken.putIfAbsent(constant.function(), taken.size());
      Builder builder = Builder.before(constant);
      Value number =
          Arith.integer(builder, IntegerType.I32, taken.getOrDefault(constant.function(), 0));
      constant.replaceWith(cast(builder, number, type));
    }
    Outliner outliner = new Outliner(module);
    Map<Type, FuncOp> dispatchers = new HashMap<>();
    for (CallIndirect call : calls) {
      FuncOp dispatcher =
          dispatchers.computeIfAbsent(
              call.callee().type(),
              type -> dispatcher(outliner, call, numbers.getOrDefault(type, Map.of())));
      call.replaceWith(Func.call(Builder.before(call), dispatcher, call.operands()).results());
    }
    return !constants.isEmpty() || !calls.isEmpty();
  }

  private static FuncOp dispatcher(
      Outliner outliner, CallIndirect call, Map<SymbolRefAttr, Integer> callees) {
    FunctionType type = FunctionType.of(Value.typesOf(call.operands()), call.resultTypes());
    FuncOp dispatcher = outliner.declare(call, "dispatch", type);
    Region body = dispatcher.body();
    List<Value> arguments = body.entry().arguments();
    Builder builder = Builder.atEnd(body.entry(), call.location());
    List<IntegerAttr> numbers = new ArrayList<>();
    List<Edge> cases = new ArrayList<>();
    callees.forEach(
        (callee, number) -> {
          Builder inside = builder.into(body.addBlock(List.of(), call.location()));
          Call direct =
              Func.call(inside, type.results(), callee, arguments.subList(1, arguments.size()));
          Func.returnOp(inside, direct.results());
          numbers.add(IntegerAttr.i32(number));
          cases.add(new Edge(inside.block()));
        });
    Block unknown = body.addBlock(List.of(), call.location());
    Ub.unreachable(builder.into(unknown));
    Value number = cast(builder, arguments.getFirst(), IntegerType.I32);
    Cf.switchOp(builder, number, new Edge(unknown), numbers, cases);
    return dispatcher;
  }

  private static Value cast(Builder builder, Value value, Type type) {
    return Builtin.unrealizedConversionCast(builder, List.of(type), List.of(value)).result(0);
  }
}
