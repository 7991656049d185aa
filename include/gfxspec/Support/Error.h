// A failure in words, for the layers that may allocate.

#ifndef GFXSPEC_SUPPORT_ERROR_H
#define GFXSPEC_SUPPORT_ERROR_H

#include "gfxspec/Support/Result.h"
#include <string>

namespace gfxspec {

struct Error {
  /// Names the cause. It may quote input, so escape it before display.
  std::string Message;
  /// The question was well formed, and its answer is "no".
  bool IsRefusal = false;
  /// The answer needs a fact that is not established.
  bool LacksFact = false;
};

template <typename T> using ErrorOr = Result<T, Error>;

} // namespace gfxspec

#endif
