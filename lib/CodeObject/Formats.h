// Files that gfxspec recognises but does not read. Naming them keeps "cannot
// read it" apart from "it has no GPU code".

#ifndef GFXSPEC_LIB_CODEOBJECT_FORMATS_H
#define GFXSPEC_LIB_CODEOBJECT_FORMATS_H

#include "Part.h"

namespace gfxspec {

enum class HoldsCode : uint8_t {
  No,
  /// It may be GPU code at an early stage, which no runtime loads.
  Unfinished,
  /// It holds GPU code, or stands for something that may.
  Yes,
};

struct UnreadFile {
  HoldsCode Holds;
  /// What it is, and what to do about it.
  std::string Why;
};

/// Describes a file that none of the readers takes.
UnreadFile describeFormat(StringRef Bytes, StringRef File);

} // namespace gfxspec

#endif
