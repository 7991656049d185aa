// The bytes of a code object, for tools that look at its machine code.
//
// An inventory keeps only figures, so that a large library takes little memory.
// To see the bytes, set InspectOptions::OnImage. Every view in this file is
// valid only during that call.

#ifndef GFXSPEC_CODEOBJECT_IMAGE_H
#define GFXSPEC_CODEOBJECT_IMAGE_H

#include "gfxspec/CodeObject/Inventory.h"
#include <array>

namespace gfxspec {

/// One entry of a kernel's ".args" metadata. Text that is missing is empty.
struct KernelArgument {
  std::string_view Name;
  std::string_view TypeName;
  /// As in "by_value", "global_buffer" and "hidden_group_size_x".
  std::string_view ValueKind;
  std::string_view AddressSpace; ///< Of a pointer, as in "global" and "local".
  unsigned OffsetBytes = 0;      ///< Within the kernel's argument segment.
  unsigned SizeBytes = 0;
  unsigned PointeeAlignBytes = 0; ///< Of a pointer to dynamic LDS.
};

struct KernelImage {
  const KernelInfo *Info = nullptr;
  /// The 64 bytes of an llvm::amdhsa::kernel_descriptor_t. They may be
  /// unaligned, so copy them.
  std::string_view Descriptor;
  /// In X, Y and Z. All are 0 if the kernel takes any size.
  std::array<unsigned, 3> RequiredWorkgroupShape = {};
  /// The hidden ones, which the runtime fills in, come last.
  std::vector<KernelArgument> Arguments;

  /// From the entry point to the end of the kernel's symbol. If the symbol has
  /// no size, it runs to the next function or the end of the section. Empty if
  /// the entry point lies in no section of code.
  std::string_view Code;
  /// As symbols and DWARF give it: in an object that is not linked, it counts
  /// from the start of the section.
  uint64_t EntryAddress = 0;

  /// The whole section, which also holds the functions that the kernel calls.
  std::string_view Section;
  uint64_t SectionAddress = 0;
  unsigned SectionIndex = 0;
};

/// What a file of assembly has for one target.
struct AssemblyText {
  /// Its lines keep the numbers that they have in the file.
  std::string Text;
  std::string File;
  /// As in "gfx90a:xnack-". Empty if the file names none.
  std::string TargetName;
  /// As the metadata has it, or 0.
  unsigned WaveSize = 0;
};

struct CodeImage {
  const CodeObject *Object = nullptr;
  /// The whole ELF file, decompressed. It may be unaligned.
  std::string_view ELF;
  /// One for each of Object->Kernels, in the same order.
  std::vector<KernelImage> Kernels;
  /// Sorting by this puts images in file order, whichever thread read them. It
  /// is the same each time that the same input is read.
  std::pair<size_t, size_t> Order;
};

} // namespace gfxspec

#endif
