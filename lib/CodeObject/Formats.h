// Files that gfxspec recognises but does not read. Naming them keeps "cannot
// read it" apart from "it has no GPU code".

#ifndef GFXSPEC_LIB_CODEOBJECT_FORMATS_H
#define GFXSPEC_LIB_CODEOBJECT_FORMATS_H

#include "Part.h"

namespace gfxspec {

/// Whether a file holds AMD GPU code, or refers to some.
enum class HoldsCode : uint8_t { No, Maybe, Yes };

struct UnreadFile {
  HoldsCode Holds;
  /// What it is, and what to do about it.
  std::string Why;
};

/// Describes a file that is not a 64-bit ELF file, a bundle or a static
/// library.
UnreadFile describeFormat(StringRef Bytes);

bool isDebianPackage(StringRef Bytes);

/// Whether a code object or a compressed bundle starts anywhere in \p Bytes.
bool embedsCodeAsData(StringRef Bytes);

} // namespace gfxspec

#endif
