// Integer expressions in `lane`, such as 128*(lane%16)+16*(lane/16).

#ifndef GFXSPEC_LDS_ADDRESSEXPRESSION_H
#define GFXSPEC_LDS_ADDRESSEXPRESSION_H

#include "gfxspec/Support/Error.h"
#include <cstdint>
#include <string_view>
#include <vector>

namespace gfxspec {

inline constexpr size_t MaxExpressionBytes = 4096;
inline constexpr unsigned MaxExpressionDepth = 64;

/// The value for each of the first \p Lanes lanes. The operators are C's
/// + - * / % << >> & ^ | ~, with C's precedence, on checked 64-bit integers.
/// There is one function: IREE's xor_shuffle(offset, row_width, access_width).
ErrorOr<std::vector<int64_t>> evaluateAddresses(std::string_view Expression,
                                                unsigned Lanes);

} // namespace gfxspec

#endif
