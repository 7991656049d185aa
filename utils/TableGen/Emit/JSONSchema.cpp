// Emits the JSON Schema of what JSON.cpp emits.

#include "Emit/Emitters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using json::Array;
using json::Object;
using json::Value;

namespace gfxspec::tblgen {

static Object typed(StringRef Type) { return Object{{"type", Type}}; }
static Object nullable(StringRef Type) {
  return Object{{"type", Array{Type, "null"}}};
}
static Object oneOf(Array Values) {
  return Object{{"enum", std::move(Values)}};
}
static Object arrayOf(Object Items) {
  return Object{{"type", "array"}, {"items", std::move(Items)}};
}

/// An object that has all of \p Fields. Later versions may add others.
static Object record(Object Fields) {
  std::vector<std::string> Keys;
  for (const auto &Field : Fields)
    Keys.push_back(Field.first.str());
  sort(Keys);
  return Object{{"type", "object"},
                {"required", Keys},
                {"properties", std::move(Fields)}};
}

static Object string() { return typed("string"); }
static Object integer() { return typed("integer"); }

static Object describeValues(const Database &DB) {
  Object Fields;
  for (const Property &P : DB.Properties)
    Fields[P.Key] =
        Object{{"type", Array{"integer", "null"}},
               {"minimum", P.Min},
               {"maximum", P.Max},
               {"description",
                json::fixUTF8((P.Description + ", in " + P.Unit).str())}};
  return record(std::move(Fields));
}

static Object describeMatrixOp() {
  Object Fields{{"scaled_types", arrayOf(string())}};
  for (StringRef Key : {"name", "mnemonic", "a_type", "b_type", "c_type"})
    Fields[Key] = string();
  for (StringRef Key :
       {"wave_size", "m", "n", "k", "blocks", "elements_per_lane"})
    Fields[Key] = integer();
  return record(std::move(Fields));
}

static Object describeProcessor(const Database &DB) {
  Array Evidences;
  for (const Evidence &E : DB.Evidences)
    Evidences.push_back(json::fixUTF8(E.Name));
  Object Fields{
      {"name", string()},
      {"kind", oneOf(Array{"gpu", "generic", "pseudo", "r600"})},
      {"isa_version", Object{{"type", Array{"array", "null"}},
                             {"items", integer()},
                             {"minItems", 3},
                             {"maxItems", 3}}},
      {"subarch", nullable("string")},
      {"elf_mach", nullable("integer")},
      {"generic_version", nullable("integer")},
      {"in_llvm22", typed("boolean")},
      {"wave_sizes", arrayOf(integer())},
      {"properties", describeValues(DB)},
      {"matrix_ops", arrayOf(describeMatrixOp())},
      {"lds_lane_groups",
       arrayOf(record(Object{{"instruction", string()},
                             {"wave_size", integer()},
                             {"banks", integer()},
                             {"groups", arrayOf(arrayOf(integer()))},
                             {"evidence", oneOf(std::move(Evidences))},
                             {"sources", arrayOf(string())}}))}};
  for (StringRef Key :
       {"aliases", "families", "covered_gpus", "features", "all_features"})
    Fields[Key] = arrayOf(string());
  return record(std::move(Fields));
}

static Object describeProduct() {
  Object Fields{{"name", string()},
                {"processor", string()},
                {"graphics", nullable("string")},
                {"iree_sku", nullable("string")},
                {"dies", integer()},
                {"peak_gflops", Object{{"type", "object"},
                                       {"additionalProperties", integer()}}},
                {"sources", arrayOf(string())}};
  for (const ProductFigure &Figure : Product().Figures)
    Fields[Figure.Key] = nullable("integer");
  return record(std::move(Fields));
}

void emitJSONSchema(const Database &DB, raw_ostream &OS) {
  Object Root = record(Object{
      {"format_version", Object{{"const", JSONFormatVersion}}},
      {"processors", arrayOf(describeProcessor(DB))},
      {"products", arrayOf(describeProduct())},
      {"properties",
       arrayOf(record(Object{
           {"key", string()},
           {"unit", string()},
           {"description", string()},
           {"source", nullable("string")},
           {"generic_rule", oneOf(Array{"smallest", "largest", "same"})}}))},
      {"features",
       arrayOf(record(Object{{"name", string()},
                             {"description", string()},
                             {"role", oneOf(Array{"instruction", "capability",
                                                  "bug", "numeric"})}}))},
      {"withdrawn", arrayOf(record(Object{{"name", string()},
                                          {"isa_version", arrayOf(integer())},
                                          {"elf_mach", integer()},
                                          {"successor", string()}}))},
      {"constants", arrayOf(record(Object{{"name", string()},
                                          {"value", integer()},
                                          {"description", string()},
                                          {"source", nullable("string")}}))}});
  Root["$schema"] = "https://json-schema.org/draft/2020-12/schema";
  Root["title"] = "The gfxspec database";
  Root["description"] = "null means: does not apply, or is not established.";
  OS << formatv("{0:2}\n", Value(std::move(Root)));
}

} // namespace gfxspec::tblgen
