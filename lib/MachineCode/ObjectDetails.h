// The relocations and the source lines of a code object.

#ifndef GFXSPEC_LIB_MACHINECODE_OBJECTDETAILS_H
#define GFXSPEC_LIB_MACHINECODE_OBJECTDETAILS_H

#include "gfxspec/MachineCode/Findings.h"
#include "llvm/DebugInfo/DIContext.h"
#include "llvm/Object/ELFObjectFile.h"
#include <map>

namespace gfxspec::mc {

class ObjectDetails {
public:
  explicit ObjectDetails(llvm::StringRef ELF);

  /// Sorted offsets in a section. Null if they cannot be read.
  const std::vector<uint64_t> *getRelocations(unsigned SectionIndex);

  /// The innermost first. Debug information that is damaged counts as none.
  std::vector<SourceLine> getLines(uint64_t Address, unsigned SectionIndex);

private:
  std::unique_ptr<llvm::MemoryBuffer> AlignedCopy;
  std::optional<llvm::object::ELF64LEObjectFile> Object;
  std::unique_ptr<llvm::DIContext> Debug;
  std::map<unsigned, std::vector<uint64_t>> Relocations;
  bool AreRelocationsWhole = false;
  bool CanApplyRelocations = true;
};

} // namespace gfxspec::mc

#endif
