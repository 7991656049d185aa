// How the generated tables spell their values. Each standard type here has many
// constructors, and a compiler would weigh them all for every cell. Through
// these functions it does so once.

#ifndef GFXSPEC_SUPPORT_ROWVALUES_H
#define GFXSPEC_SUPPORT_ROWVALUES_H

#include <optional>
#include <span>
#include <string_view>

namespace gfxspec::detail {

constexpr std::string_view text(const char *Characters, size_t Length) {
  return {Characters, Length};
}

template <typename T>
constexpr std::span<const T> list(const T *First, size_t Count) {
  return {First, Count};
}

template <typename T> constexpr std::optional<T> some(T Value) { return Value; }

} // namespace gfxspec::detail

#endif
