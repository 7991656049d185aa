#include "Registry/Fields.h"
#include <cmath>

using namespace llvm;

namespace gfxspec::commands {

json::Value Field::read(const void *Record) const {
  return cantFail(json::parse(capture([&](raw_ostream &OS) {
    json::OStream Out(OS);
    Write(Out, Record);
  })));
}

const Field *ValueType::findField(StringRef Key) const {
  const auto Found = std::ranges::find(Fields, Key, &Field::Key);
  return Found == Fields.end() ? nullptr : &*Found;
}

void writeText(json::OStream &Out, StringRef Text) {
  Out.value(json::isUTF8(Text) ? json::Value(Text)
                               : json::Value(json::fixUTF8(Text)));
}

void writeNumber(json::OStream &Out, double Number) {
  if (std::isfinite(Number))
    Out.rawValue(formatNumber(Number));
  else
    Out.value(nullptr);
}

void writeAny(json::OStream &Out, const json::Value &Value) {
  if (const json::Object *Object = Value.getAsObject()) {
    Out.object([&] {
      for (const auto *Entry : json::sortedElements(*Object)) {
        Out.attributeBegin(Entry->first);
        writeAny(Out, Entry->second);
        Out.attributeEnd();
      }
    });
  } else if (const json::Array *Array = Value.getAsArray()) {
    Out.array([&] {
      for (const json::Value &Element : *Array)
        writeAny(Out, Element);
    });
  } else if (const std::optional<double> Number = Value.getAsNumber();
             Number && *Number != std::floor(*Number)) {
    writeNumber(Out, *Number);
  } else {
    Out.value(Value);
  }
}

void writeRecord(json::OStream &Out, const ValueType &Type,
                 const void *Record) {
  Out.object([&] {
    for (const Field &F : Type.Fields) {
      Out.attributeBegin(F.Key);
      F.Write(Out, Record);
      Out.attributeEnd();
    }
  });
}

} // namespace gfxspec::commands
