// The description of a column, for code that treats all records alike.

#ifndef GFXSPEC_SUPPORT_COLUMN_H
#define GFXSPEC_SUPPORT_COLUMN_H

#include <cstdint>
#include <string_view>
#include <type_traits>

namespace gfxspec {

/// For each struct of the database there is a generated function,
///
///   visitColumns(std::type_identity<Product>(), Visit);
///
/// which calls Visit(Column, &Product::Member) for each of its columns.
struct Column {
  std::string_view Key; ///< As in gfxspec.json.
  std::string_view Unit;
  std::string_view Description; ///< Short enough to label a value.

  /// How the member's value becomes the one in gfxspec.json.
  enum Encoding : uint8_t {
    Plain,
    OrNone, ///< An empty string, or the enumerator 0, is null.
    Joined, ///< The string is a list, to be split at Separator.
    Map,    ///< The rows, of two columns each, are an object.
  };
  Encoding Form = Plain;
  std::string_view Separator;
};

/// What describeRow(std::type_identity<Product>()) says of a whole struct.
struct RowInfo {
  std::string_view Name;
  bool IsTuple = false; ///< Whether JSON shows it as a list, not an object.
};

} // namespace gfxspec

#endif
