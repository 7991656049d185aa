// Reads every AMD GPU code object out of files, folders or memory.

#ifndef GFXSPEC_CODEOBJECT_INVENTORY_H
#define GFXSPEC_CODEOBJECT_INVENTORY_H

#include "gfxspec/Target/TargetID.h"
#include <functional>
#include <string>
#include <vector>

namespace gfxspec {

// Input past these limits is reported as a problem.
inline constexpr uint64_t MaxDecompressedBytes = uint64_t(2) << 30;
inline constexpr unsigned MaxMetadataDepth = 32;
inline constexpr unsigned MaxFolderDepth = 128;

struct KernelInfo {
  std::string Name; ///< As stored, so usually mangled. It may be any bytes.

  // What the kernel uses, from its metadata.
  unsigned LDSBytes = 0; ///< Static only: dynamic LDS is chosen at launch.
  unsigned ScratchBytes = 0;
  unsigned VGPRs = 0; ///< With the AGPRs, where they share a file.
  unsigned AGPRs = 0;
  unsigned SGPRs = 0;
  unsigned SpilledVGPRs = 0;
  unsigned SpilledSGPRs = 0;
  unsigned MaxWorkgroupSize = 0;
  unsigned RequiredWorkgroupSize = 0; ///< 0 if it takes any.
  unsigned WaveSize = 0;

  // What the hardware is told to allocate, from the kernel descriptor. These
  // are 0 for a processor that the database doesn't know.
  unsigned ReservedVGPRs = 0;
  unsigned ReservedSGPRs = 0; ///< Also 0 where SGPRs are not encoded.
  bool CUMode = false;

  bool spills() const { return SpilledVGPRs || SpilledSGPRs; }
};

/// Where something lies. Within a compressed bundle, the offset is the
/// bundle's.
struct Place {
  std::string File; ///< As in "lib.a(member.o)" for an archive's member.
  uint64_t Offset = 0;
};

/// The target of code that was built with no -mcpu.
inline constexpr std::string_view UnnamedTarget = "none";

struct CodeObject {
  Place Where;
  /// Code objects of one bundle are builds of one source, of which a runtime
  /// loads one. This is its offset, or for a bare code object its own.
  uint64_t BundleOffset = 0;
  /// The target ID, even if the processor is withdrawn or unknown.
  std::string TargetName;
  std::optional<TargetID> ID;
  /// Absent for bitcode or SPIR-V, which have no final kernels yet.
  std::optional<unsigned> Version;
  std::vector<KernelInfo> Kernels;
};

struct Finding {
  Place Where;
  std::string Message;
};

/// Everything is in file order.
struct Inventory {
  std::vector<CodeObject> CodeObjects;
  /// Parts that are damaged or unknown. The rest has still been read.
  std::vector<Finding> Problems;
  /// Files in a folder or archive that hold no GPU code, or were already read.
  std::vector<Finding> Skipped;
};

struct CodeImage;

struct InspectOptions {
  unsigned Threads = 0; ///< 0 for one per core, up to 8.
  /// Called from any thread, but from one at a time.
  std::function<void(uint64_t BytesDone, uint64_t BytesInAll)> OnProgress;
  /// Gets each code object that has final machine code, while its bytes are in
  /// memory. Several threads call it at once, and it must not throw.
  std::function<void(const CodeImage &)> OnImage = nullptr;
};

/// Reads files in place, and folders with all that they hold.
Inventory inspectFiles(const std::vector<std::string> &Paths,
                       const InspectOptions &Options = {});

/// \p Name stands for the file in the result.
Inventory inspectBytes(std::string_view Bytes, const std::string &Name,
                       const InspectOptions &Options = {});

} // namespace gfxspec

#endif
