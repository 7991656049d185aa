// Emits the whole database as JSON. JSONSchema.cpp describes the result.

#include "llvm/Support/JSON.h"
#include "Emit/Emitters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using json::Array;
using json::Object;
using json::Value;

namespace gfxspec::tblgen {

static Value text(StringRef Text) { return json::fixUTF8(Text); }
static Value textOrNull(StringRef Text) {
  return Text.empty() ? Value(nullptr) : text(Text);
}

template <typename RangeT, typename FnT>
static Array mapToArray(const RangeT &Range, FnT Map) {
  return Array(map_range(Range, Map));
}

template <typename RangeT> static Array getNames(const RangeT &Range) {
  return mapToArray(Range, [](const auto *Named) { return text(Named->Name); });
}

static Value describe(const LDSAccess &Access) {
  return Object{{"instruction", text(Access.Instruction->Name)},
                {"wave_size", Access.WaveSize},
                {"banks", Access.Banks},
                {"groups", Access.getGroups()},
                {"evidence", text(Access.Strength->Name)},
                {"sources", mapToArray(Access.Sources, text)}};
}

static Value describe(const MatrixOp &Op) {
  return Object{{"name", text(Op.Name)},
                {"mnemonic", text(Op.Mnemonic)},
                {"wave_size", Op.WaveSize},
                {"m", Op.M},
                {"n", Op.N},
                {"k", Op.K},
                {"blocks", Op.Blocks},
                {"elements_per_lane", Op.ElementsPerLane},
                {"a_type", text(Op.A->Name)},
                {"b_type", text(Op.B->Name)},
                {"c_type", text(Op.C->Name)},
                {"scaled_types", getNames(Op.ScaledTypes)}};
}

static Value describe(const Database &DB, const Processor &P) {
  Object Properties;
  for (const Property &Prop : DB.Properties)
    Properties[Prop.Key] = P.getValue(Prop.FieldName);
  auto GetFeatures = [&](auto Keep) {
    return getNames(make_filter_range(DB.VisibleFeatures, Keep));
  };
  return Object{
      {"name", text(P.Name)},
      {"kind", P.getKindName()},
      {"aliases", mapToArray(DB.getAliases(P), text)},
      {"families", getNames(P.getArchitectures())},
      {"isa_version", P.isR600() ? Value(nullptr) : Value(P.IsaVersion)},
      {"subarch", P.hasSubArch() ? text(P.getSubArchName()) : Value(nullptr)},
      {"elf_mach", P.ELFMachine},
      {"generic_version", P.GenericVersion},
      {"in_llvm22", !P.IsAfterLLVM22},
      {"covered_gpus",
       mapToArray(P.Covered, [](const Member &M) { return text(M.Name); })},
      {"wave_sizes", P.getWaveSizes()},
      {"features",
       GetFeatures([&](const Feature *F) { return P.passesOn(F); })},
      {"all_features", GetFeatures([&](const Feature *F) { return P.has(F); })},
      {"properties", std::move(Properties)},
      {"matrix_ops",
       mapToArray(DB.getMatrixOps(P), [](auto *Op) { return describe(*Op); })},
      {"lds_lane_groups",
       mapToArray(DB.getLDSAccesses(P), [](auto &A) { return describe(A); })}};
}

static Value describe(const Product &P) {
  Object Rates;
  for (const PeakRate &Rate : P.PeakRates)
    Rates[json::fixUTF8(Rate.Type)] = Rate.GFLOPS;
  Object Result{{"name", text(P.Name)},
                {"processor", text(P.GPU.Name)},
                {"graphics", textOrNull(P.Graphics)},
                {"iree_sku", textOrNull(P.IREESku)},
                {"dies", P.Dies},
                {"peak_gflops", std::move(Rates)},
                {"sources", mapToArray(P.Sources, text)}};
  for (const ProductFigure &Figure : P.Figures)
    Result[Figure.Key] = Figure.Value;
  return Result;
}

static Value describe(const Property &P) {
  return Object{{"key", text(P.Key)},
                {"unit", text(P.Unit)},
                {"description", text(P.Description)},
                {"source", textOrNull(P.Source)},
                {"generic_rule", P.getRuleName()}};
}

static Value describe(const Feature *F) {
  return Object{{"name", text(F->Name)},
                {"description", text(F->Description)},
                {"role", F->getRole()}};
}

static Value describe(const WithdrawnGPU &W) {
  return Object{{"name", text(W.Name)},
                {"isa_version", W.IsaVersion},
                {"elf_mach", W.ELFMachine},
                {"successor", text(W.Successor.Name)}};
}

static Value describe(const FixedFigure &Figure) {
  return Object{{"name", text(Figure.Name)},
                {"value", Figure.Value},
                {"description", text(Figure.Description)},
                {"source", textOrNull(Figure.Source)}};
}

void emitJSON(const Database &DB, raw_ostream &OS) {
  auto Describe = [](const auto &Record) { return describe(Record); };
  const Value Root =
      Object{{"format_version", JSONFormatVersion},
             {"processors",
              mapToArray(DB.Processors,
                         [&](const Processor &P) { return describe(DB, P); })},
             {"products", mapToArray(DB.Products, Describe)},
             {"properties", mapToArray(DB.Properties, Describe)},
             {"features", mapToArray(DB.VisibleFeatures, Describe)},
             {"withdrawn", mapToArray(DB.Withdrawn, Describe)},
             {"constants", mapToArray(DB.Constants, Describe)}};
  OS << formatv("{0:1}\n", Root);
}

} // namespace gfxspec::tblgen
