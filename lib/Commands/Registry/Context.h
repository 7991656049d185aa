// What a command is told by its caller, and tells it, apart from its options
// and its result.

#ifndef GFXSPEC_COMMANDS_REGISTRY_CONTEXT_H
#define GFXSPEC_COMMANDS_REGISTRY_CONTEXT_H

#include "gfxspec/Host.h"
#include "llvm/ADT/StringRef.h"

namespace gfxspec::commands {

struct Context {
  /// Messages name an option as "--wave-size", and not as "wave_size".
  bool IsCommandLine = false;
  /// Called during long work, from any thread but from one at a time.
  std::function<void(llvm::StringRef Activity, uint64_t Done, uint64_t Total)>
      OnProgress;

  /// The option that every command has. Empty for the driver's own folder.
  std::string Topology;

  /// What the user should know although the command succeeded.
  std::vector<std::string> Warnings;

  ErrorOr<Target> resolve(llvm::StringRef Name) const {
    return resolveTarget(Name, Topology);
  }
};

} // namespace gfxspec::commands

#endif
