// A failure in words, for the layers that may allocate.

#ifndef GFXSPEC_SUPPORT_ERROR_H
#define GFXSPEC_SUPPORT_ERROR_H

#include "gfxspec/Support/Result.h"
#include <cstdint>
#include <string>

namespace gfxspec {

/// Why a question has no answer. C, Python and the command line report the
/// same kinds.
enum class ErrorKind : uint8_t {
  /// A name or a value is not valid.
  BadInput,
  /// The question is sound, but needs a fact that is not established.
  NotEstablished,
  /// A file is missing, damaged, or in a format that gfxspec does not read.
  CannotRead,
  /// What was asked for is known not to exist, as on a machine with no GPU.
  Refusal,
};

constexpr std::string_view getName(ErrorKind Kind) {
  constexpr std::string_view Names[] = {"bad_input", "not_established",
                                        "cannot_read", "refusal"};
  return Names[static_cast<unsigned>(Kind)];
}

struct Error {
  /// Names the cause. It may quote input, so escape it before display.
  std::string Message;
  ErrorKind Kind = ErrorKind::BadInput;
};

template <typename T> using ErrorOr = Result<T, Error>;

} // namespace gfxspec

#endif
