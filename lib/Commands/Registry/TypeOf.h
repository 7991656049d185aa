// Which C++ types a field can have, and what each becomes in JSON. Include
// Fields.h, and not this file.

#ifndef GFXSPEC_COMMANDS_REGISTRY_TYPEOF_H
#define GFXSPEC_COMMANDS_REGISTRY_TYPEOF_H

namespace gfxspec::commands {

/// Invalid UTF-8 becomes U+FFFD.
void writeText(json::OStream &Out, StringRef Text);
/// Writes 157.3 as that, and not as 157.30000000000001.
void writeNumber(json::OStream &Out, double Number);
void writeAny(json::OStream &Out, const json::Value &Value);
void writeRecord(json::OStream &Out, const ValueType &Type, const void *Record);

template <typename T, template <typename...> typename Template>
inline constexpr bool IsInstance = false;
template <template <typename...> typename Template, typename... Ts>
inline constexpr bool IsInstance<Template<Ts...>, Template> = true;

template <typename T, typename FnT>
ValueType makeType(ValueType::FormKind Form, FnT Write,
                   std::vector<const ValueType *> Parts = {}) {
  return {Form,
          [Write](json::OStream &Out, const void *Value) {
            Write(Out, *static_cast<const T *>(Value));
          },
          std::move(Parts)};
}

template <typename T> ValueType describeRecord() {
  ValueType Type = makeType<T>(ValueType::Record, [](auto &Out, const T &R) {
    writeRecord(Out, typeOf<T>(), &R);
  });
  FieldList<T> Fields(Type);
  declareFields(Fields);
  return Type;
}

template <typename... Ts> ValueType describeVariant(std::variant<Ts...> *) {
  auto Write = [](json::OStream &Out, const std::variant<Ts...> &Choice) {
    std::visit([&](const auto &Value) { writeValue(Out, Value); }, Choice);
  };
  return makeType<std::variant<Ts...>>(ValueType::OneOf, Write,
                                       {&typeOf<Ts>()...});
}

template <typename T> ValueType describeRange() {
  using ElementT = std::remove_cvref_t<decltype(*std::declval<T>().begin())>;
  if constexpr (IsInstance<ElementT, std::pair>) {
    auto Write = [](json::OStream &Out, const T &Map) {
      Out.objectBegin();
      for (const auto &[Key, Value] : Map) {
        Out.attributeBegin(Key);
        writeValue(Out, Value);
        Out.attributeEnd();
      }
      Out.objectEnd();
    };
    return makeType<T>(ValueType::Map, Write,
                       {&typeOf<typename ElementT::second_type>()});
  } else {
    auto Write = [](json::OStream &Out, const T &Range) {
      Out.arrayBegin();
      for (const ElementT &Element : Range)
        writeValue(Out, Element);
      Out.arrayEnd();
    };
    if constexpr (requires { std::tuple_size<T>{}; })
      return makeType<T>(
          ValueType::Tuple, Write,
          std::vector(std::tuple_size_v<T>, &typeOf<ElementT>()));
    else
      return makeType<T>(ValueType::List, Write, {&typeOf<ElementT>()});
  }
}

template <typename T> ValueType describeType() {
  auto WritePlain = [](json::OStream &Out, auto Value) { Out.value(Value); };
  if constexpr (requires(FieldList<T> &Fields) { declareFields(Fields); })
    return describeRecord<T>();
  else if constexpr (std::is_null_pointer_v<T>)
    return makeType<T>(ValueType::Null, WritePlain);
  else if constexpr (std::is_same_v<T, bool>)
    return makeType<T>(ValueType::Boolean, WritePlain);
  else if constexpr (std::is_integral_v<T>)
    return makeType<T>(ValueType::Integer, WritePlain);
  else if constexpr (std::is_floating_point_v<T>)
    return makeType<T>(ValueType::Number, writeNumber);
  else if constexpr (std::is_convertible_v<T, StringRef>)
    return makeType<T>(ValueType::Text, writeText);
  else if constexpr (std::is_enum_v<T>)
    return makeType<T>(ValueType::Text, [](json::OStream &Out, T Value) {
      writeText(Out, getName(Value));
    });
  else if constexpr (std::is_same_v<T, json::Value>)
    return makeType<T>(ValueType::Any, writeAny);
  else if constexpr (IsInstance<T, std::optional> || std::is_pointer_v<T>)
    return makeType<T>(
        ValueType::Nullable,
        [](json::OStream &Out, const T &Value) {
          Value ? writeValue(Out, *Value) : Out.value(nullptr);
        },
        {&typeOf<std::remove_cvref_t<decltype(*std::declval<T>())>>()});
  else if constexpr (IsInstance<T, std::variant>)
    return describeVariant(static_cast<T *>(nullptr));
  else
    return describeRange<T>();
}

template <typename T> const ValueType &typeOf() {
  static const ValueType Type = describeType<T>();
  return Type;
}

} // namespace gfxspec::commands

#endif
