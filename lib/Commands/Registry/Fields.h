// The fields of a command's result. Declared once, they give its JSON, the
// schema of that JSON, and its Python class.

#ifndef GFXSPEC_COMMANDS_REGISTRY_FIELDS_H
#define GFXSPEC_COMMANDS_REGISTRY_FIELDS_H

#include "Registry/Text.h"
#include "llvm/Support/JSON.h"
#include <functional>
#include <ranges>
#include <variant>

namespace gfxspec::commands {

namespace json = llvm::json;

struct ValueType;

/// Takes a pointer to the C++ object that it was made for.
using ValueWriter = std::function<void(json::OStream &, const void *)>;

struct Field {
  StringRef Key;
  StringRef Description;
  const ValueType *Type;
  /// Writes the field's value, given the record that holds it.
  ValueWriter Write;
  StringRef Unit;
  StringRef PythonName = Key;
  bool IsHeadline = false;
  /// Whether it comes from one of the record's Bases.
  bool IsInherited = false;

  /// Shows the field in Python's repr of the record.
  Field &headline() {
    IsHeadline = true;
    return *this;
  }
  Field &inUnit(StringRef Name) {
    Unit = Name;
    return *this;
  }
  /// For a key that is a reserved word in Python.
  Field &renameInPython(StringRef Name) {
    PythonName = Name;
    return *this;
  }

  json::Value read(const void *Record) const;
};

/// How the values of one C++ type appear in JSON.
struct ValueType {
  enum FormKind : uint8_t {
    Null,
    Boolean,
    Integer,
    Number,
    Text,
    Any,
    Nullable, ///< Parts[0], or null.
    List,     ///< Any number of Parts[0].
    Tuple,    ///< One of each of the Parts.
    Map,      ///< From text to Parts[0].
    OneOf,    ///< One of the Parts.
    Record,
  };
  FormKind Form;
  ValueWriter Write;
  std::vector<const ValueType *> Parts;

  // The rest is for records.

  /// As a Python class and in the schema. A record with no name is only a
  /// group of fields for others to include.
  StringRef Name;
  StringRef Description;
  std::vector<Field> Fields;
  /// The named records that it includes.
  std::vector<const ValueType *> Bases;
  /// The field that answers the question: false and 0 are "no", and null is
  /// "cannot tell". It sets the exit status, and the truth value in Python.
  StringRef DecidingKey;
  /// An empty title stands for the record's own.
  std::function<void(raw_ostream &, const void *, StringRef Title)> WritePage;
  std::function<void(raw_ostream &, const void *)> WriteCSV;
  /// Python leaves it in the library, and converts each field on first use.
  bool IsLarge = false;
  /// python/gfxspec/_results.py derives the public class from the generated
  /// one.
  bool IsExtendedInPython = false;

  const Field *findField(StringRef Key) const;
};

template <typename T> const ValueType &typeOf();

template <typename T> void writeValue(json::OStream &Out, const T &Value) {
  typeOf<T>().Write(Out, static_cast<const void *>(&Value));
}

/// A type T is a record if there is a declareFields(FieldList<T> &). A getter
/// is a pointer to a member of T, or a function of a T.
template <typename T> class FieldList {
public:
  explicit FieldList(ValueType &Type) : Type(Type) {}

  void name(StringRef Name, StringRef Description) {
    Type.Name = Name;
    Type.Description = Description;
  }

  template <typename GetterT>
  Field &add(StringRef Key, StringRef Description, GetterT Get) {
    auto Write = [Get](json::OStream &Out, const void *Record) {
      writeValue(Out, std::invoke(Get, cast(Record)));
    };
    return Type.Fields.emplace_back(
        Field{Key, Description, &typeOfResult<GetterT>(), Write});
  }

  /// Takes in every field of another record. \p Get is called for each of
  /// them, so it should be cheap.
  template <typename GetterT> void include(GetterT Get) {
    const ValueType &Base = typeOfResult<GetterT>();
    if (!Base.Name.empty())
      Type.Bases.push_back(&Base);
    for (const Field &Inner : Base.Fields) {
      Field &Outer = Type.Fields.emplace_back(Inner);
      Outer.IsInherited = !Base.Name.empty();
      Outer.Write = [Get, &Inner](json::OStream &Out, const void *Record) {
        const auto &Part = std::invoke(Get, cast(Record));
        Inner.Write(Out, &Part);
      };
    }
  }

  void decideBy(StringRef Key) { Type.DecidingKey = Key; }

  /// Gives the command --html.
  void offerPage(void (*Write)(raw_ostream &, const T &, StringRef Title)) {
    Type.WritePage = [Write](raw_ostream &OS, const void *Record,
                             StringRef Title) {
      Write(OS, cast(Record), Title);
    };
  }
  /// Gives the command --csv.
  void offerCSV(void (*Write)(raw_ostream &, const T &)) {
    Type.WriteCSV = [Write](raw_ostream &OS, const void *Record) {
      Write(OS, cast(Record));
    };
  }

  void markLarge() { Type.IsLarge = true; }
  void markExtendedInPython() { Type.IsExtendedInPython = true; }

private:
  static const T &cast(const void *Record) {
    return *static_cast<const T *>(Record);
  }
  template <typename GetterT> static const ValueType &typeOfResult() {
    return typeOf<
        std::remove_cvref_t<std::invoke_result_t<GetterT, const T &>>>();
  }

  ValueType &Type;
};

/// Null in place of empty text.
inline std::optional<std::string> orNull(StringRef Text) {
  return Text.empty() ? std::nullopt : std::optional(Text.str());
}

template <typename T> std::optional<T> onlyIf(bool Condition, T Value) {
  return Condition ? std::optional(std::move(Value)) : std::nullopt;
}

/// C++23's optional::transform, also for pointers.
template <typename OptionalT, typename FnT>
auto mapOptional(const OptionalT &Value, FnT Map) {
  using ResultT = std::remove_cvref_t<decltype(std::invoke(Map, *Value))>;
  return Value ? std::optional<ResultT>(std::invoke(Map, *Value))
               : std::nullopt;
}

template <typename RangeT, typename FnT>
auto mapRange(const RangeT &Range, FnT Map) {
  std::vector<std::remove_cvref_t<decltype(std::invoke(Map, *Range.begin()))>>
      Mapped;
  for (const auto &Element : Range)
    Mapped.push_back(std::invoke(Map, Element));
  return Mapped;
}

/// Becomes a JSON object whose keys depend on the answer.
template <typename T> using KeyedList = std::vector<std::pair<StringRef, T>>;

} // namespace gfxspec::commands

#include "Registry/TypeOf.h"

#endif
