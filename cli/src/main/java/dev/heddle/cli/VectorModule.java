package dev.heddle.cli;

import dev.heddle.jvm.VectorUnit;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.lang.reflect.Method;
import jdk.internal.loader.BootLoader;
import jdk.internal.module.Modules;

/**
 * Brings the Vector API into a JVM that started without it.
 *
 * <p>The usual way, {@code --add-modules}, prints a warning and keeps the AOT cache from holding
 * linked classes. The JDK's internals do neither, and the launcher grants access to them. {@link
 * Modules#loadModule} would be shorter, but takes 50 ms to resolve a module graph, and this module
 * needs only {@code java.base}.
 *
 * <p>The module belongs to no layer, so look for it with {@link Class#forName(String)}.
 */
final class VectorModule implements VectorUnit {
  private static final String SUPPORT = "jdk.internal.vm.vector";
  private static final Module BASE = Object.class.getModule();
  private static final Module CLI = VectorModule.class.getModule();

  private static boolean defined = isInBootLayer();

  private VectorModule() {}

  /** Returns this JVM's registers, without loading the API if the JDK's internals are in reach. */
  static VectorUnit unit() {
    return BASE.isExported("jdk.internal.module", CLI)
            && BASE.isExported("jdk.internal.loader", CLI)
        ? new VectorModule()
        : VectorUnit.ofThisJvm();
  }

  /** Asks what the API would ask. A machine with AVX alone has longer registers for floats only. */
  @Override
  public int width() {
    try {
      Modules.addExports(BASE, SUPPORT, CLI);
      Method lanes =
          Class.forName(SUPPORT + ".VectorSupport").getMethod("getMaxLaneCount", Class.class);
      return Byte.SIZE * (int) lanes.invoke(null, byte.class);
    } catch (ReflectiveOperationException _) {
      return 0;
    }
  }

  /** Must not be called while the AOT cache is being recorded. */
  @Override
  public void open() {
    synchronized (VectorModule.class) {
      if (!defined) {
        define(ModuleFinder.ofSystem().find(MODULE).orElseThrow());
        defined = true;
      }
    }
  }

  /** {@link ModuleLayer#findModule} would take milliseconds to link its stream pipeline. */
  private static boolean isInBootLayer() {
    for (Module module : ModuleLayer.boot().modules()) {
      if (module.getName().equals(MODULE)) {
        return true;
      }
    }
    return false;
  }

  /** Uses the boot loader, because HotSpot honours the API's inlining annotations only there. */
  private static void define(ModuleReference reference) {
    Module vector =
        Modules.defineModule(null, reference.descriptor(), reference.location().orElseThrow());
    Modules.addReads(vector, BASE);
    for (Exports exports : BASE.getDescriptor().exports()) {
      if (exports.targets().contains(MODULE)) {
        Modules.addExports(BASE, exports.source(), vector);
      }
    }
    Modules.addExports(vector, MODULE);
    BootLoader.loadModule(reference);
  }
}
