#include "Report/JSON.h"

using namespace llvm;

namespace gfxspec {

json::Value toText(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

json::Value toTextOrNull(StringRef Text) {
  return Text.empty() ? json::Value(nullptr) : toText(Text);
}

void writeJSON(json::OStream &Stream, const json::Value &Value) {
  if (const json::Object *Object = Value.getAsObject()) {
    Stream.object([&] {
      for (const auto *Field : json::sortedElements(*Object)) {
        Stream.attributeBegin(Field->first);
        writeJSON(Stream, Field->second);
        Stream.attributeEnd();
      }
    });
  } else if (const json::Array *Array = Value.getAsArray()) {
    Stream.array([&] {
      for (const json::Value &Element : *Array)
        writeJSON(Stream, Element);
    });
  } else if (const std::optional<double> Number = Value.getAsNumber();
             Number && *Number != std::floor(*Number)) {
    Stream.rawValue(formatNumber(*Number));
  } else {
    Stream.value(Value);
  }
}

void printJSON(raw_ostream &OS, const json::Value &Value) {
  json::OStream Stream(OS, /*IndentSize=*/2);
  writeJSON(Stream, Value);
  OS << '\n';
}

} // namespace gfxspec
