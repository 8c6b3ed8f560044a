package dev.heddle.cli;

import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.Optional;
import jdk.internal.loader.BootLoader;
import jdk.internal.module.Modules;

/**
 * Brings the Vector API into a JVM that started without it.
 *
 * <p>The usual way, {@code --add-modules}, prints a warning and keeps the AOT cache from holding
 * linked classes. The JDK's internals do neither, and the jar's manifest grants access to them.
 * {@link Modules#loadModule} would be shorter, but takes 50 ms to resolve a module graph, and this
 * module needs only {@code java.base}.
 *
 * <p>The module belongs to no layer, so look for it with {@link Class#forName(String)}.
 */
final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";

  private static boolean loaded = isInBootLayer();

  private VectorModule() {}

  /**
   * Makes the module visible to the class path and to generated classes, and returns whether it is.
   * Must not be called while the AOT cache is being recorded.
   */
  static synchronized boolean load() {
    Module base = Object.class.getModule();
    Module cli = VectorModule.class.getModule();
    if (!loaded
        && base.isExported("jdk.internal.module", cli)
        && base.isExported("jdk.internal.loader", cli)) {
      Optional<ModuleReference> reference = ModuleFinder.ofSystem().find(NAME);
      if (reference.isPresent()) {
        define(reference.get(), base);
        loaded = true;
      }
    }
    return loaded;
  }

  /** {@link ModuleLayer#findModule} would take milliseconds to link its stream pipeline. */
  private static boolean isInBootLayer() {
    for (Module module : ModuleLayer.boot().modules()) {
      if (module.getName().equals(NAME)) {
        return true;
      }
    }
    return false;
  }

  /** Uses the boot loader, because HotSpot honours the API's inlining annotations only there. */
  private static void define(ModuleReference reference, Module base) {
    Module vector =
        Modules.defineModule(null, reference.descriptor(), reference.location().orElseThrow());
    Modules.addReads(vector, base);
    for (Exports exports : base.getDescriptor().exports()) {
      if (exports.targets().contains(NAME)) {
        Modules.addExports(base, exports.source(), vector);
      }
    }
    Modules.addExports(vector, NAME);
    BootLoader.loadModule(reference);
  }
}
