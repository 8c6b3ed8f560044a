package dev.heddle.runtime.foreign;

import dev.heddle.runtime.io.Output;
import java.io.Flushable;
import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/** C's buffered streams, which take turns with a run's {@link Output}. */
final class CStdio implements Flushable {
  private static final CStdio INSTANCE = new CStdio();
  private static final MethodHandle TAKE_TURN =
      Handles.of(MethodHandles.lookup(), "takeTurn", void.class, Output.class);

  /** The argument with which {@code fflush} flushes every stream. */
  private static final long ALL_STREAMS = 0;

  @SuppressWarnings("restricted")
  private static final MethodHandle FFLUSH =
      Linker.nativeLinker()
          .downcallHandle(
              Linker.nativeLinker().defaultLookup().findOrThrow("fflush"),
              FunctionDescriptor.ofVoid(ValueLayout.JAVA_LONG));

  private CStdio() {}

  /**
   * Gives a call a leading {@link Output} parameter. C takes its turn again after the call, because
   * a flush or another thread may have ended the turn while the function was still printing.
   */
  static MethodHandle ordered(MethodHandle call) {
    Class<?> result = call.type().returnType();
    MethodHandle after =
        result == void.class
            ? TAKE_TURN
            : MethodHandles.foldArguments(
                MethodHandles.dropArguments(MethodHandles.identity(result), 0, Output.class),
                TAKE_TURN);
    return MethodHandles.foldArguments(MethodHandles.collectArguments(after, 1, call), TAKE_TURN);
  }

  @SuppressWarnings("UnusedMethod") // Called through TAKE_TURN.
  private static void takeTurn(Output output) {
    output.yieldTo(INSTANCE);
  }

  @Override
  public void flush() throws IOException {
    try {
      FFLUSH.invokeExact(ALL_STREAMS);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IOException(e);
    }
  }
}
