// Emits the enums, tables and accessors behind gfxspec/Target/Processor.h.

#include "Emit/Cpp.h"

using namespace llvm;

namespace gfxspec::tblgen {

namespace {
class ProcessorEmitter {
public:
  ProcessorEmitter(const Database &DB, raw_ostream &OS);
  void emitEnums();
  void emitRows();
  void emitSubArches();
  void emitDescriptions();
  void emitAccessors();

private:
  std::string makeRow(const Processor &P) const;
  std::string makeValues(const Processor &P) const;

  const Database &DB;
  raw_ostream &OS;
  std::vector<const Feature *> Architectures;
  /// Each family as the generic that it would be, so that a query by its
  /// subarch has a row to read.
  std::deque<Processor> FamilyRows;
};
} // namespace

static Processor makeFamilyRow(const Database &DB, const Family &F) {
  Processor Row;
  Row.Kind = ProcessorKind::Generic;
  Row.Covered = F.Members;
  Row.IsaVersion = {F.Members.front().GPU->IsaVersion[0], 0, 0};
  const std::vector<const Processor *> GPUs = Row.getGPUs();
  for (const Processor *GPU : GPUs)
    for (const Feature *Held : GPU->Features)
      if (Held->IsBug || all_of(GPUs, [&](auto *P) { return P->has(Held); }))
        Row.Features.insert(Held);
  for (const Property &Prop : DB.Properties)
    if (const Processor *Decider = findDecidingMember(Prop, GPUs))
      Row.Features.insert(Decider->findSetter(Prop.FieldName));
  return Row;
}

ProcessorEmitter::ProcessorEmitter(const Database &DB, raw_ostream &OS)
    : DB(DB), OS(OS) {
  for (const Feature &F : DB.Features)
    if (F.IsArchitecture)
      Architectures.push_back(&F);
  for (const Family &F : DB.Families)
    FamilyRows.push_back(makeFamilyRow(DB, F));
}

void ProcessorEmitter::emitEnums() {
  OS << "enum GPUKind : uint16_t {\n  GK_NONE,\n";
  for (const Processor &P : DB.Processors)
    OS << "  " << P.getEnumerator() << ",\n";
  OS << "};\ninline constexpr unsigned NumGPUKinds = "
     << DB.Processors.size() + 1 << ";\n\n";

  OS << "enum SubArch : uint16_t {\n  NoSubArch,\n";
  for (const Processor &P : DB.Processors)
    if (P.hasSubArch())
      OS << "  " << P.getSubArchEnumerator() << ",\n";
  for (const Family &F : DB.Families)
    OS << "  " << F.getSubArchEnumerator() << ",\n";
  OS << "};\n\n";

  OS << "enum Feature : uint16_t {\n";
  for (const Feature *F : DB.VisibleFeatures)
    OS << "  " << F->getEnumerator() << ", ///< " << asComment(F->Description)
       << ".\n";
  OS << "  NUM_FEATURES\n};\n\n";

  OS << "enum Property : uint16_t {\n";
  for (const Property &P : DB.Properties)
    OS << "  " << P.getEnumerator() << ",\n";
  OS << "  NUM_PROPERTIES\n};\n\n";

  OS << "enum Architecture : uint16_t {\n";
  for (const Feature *A : Architectures)
    OS << "  " << makeEnumerator("ARCH_", A->Name) << ",\n";
  OS << "  NUM_ARCHITECTURES\n};\n\n";

  size_t MaxNameLength = 0;
  for (const Processor &P : DB.Processors)
    MaxNameLength = std::max(MaxNameLength, P.Name.size());
  OS << "inline constexpr unsigned MaxProcessorNameLength = " << MaxNameLength
     << ";\n";
}

/// The initialiser of an EnumSet, in which \p Universe starts at \p FirstBit.
template <typename RangeT, typename FnT>
static std::string makeSet(const RangeT &Universe, FnT Contains,
                           size_t FirstBit = 0) {
  std::vector<uint64_t> Words(divideCeil(FirstBit + Universe.size(), 64));
  for (const auto &[Index, Element] : enumerate(Universe))
    if (const size_t Bit = FirstBit + Index; Contains(Element))
      Words[Bit / 64] |= uint64_t(1) << (Bit % 64);
  return "{FromWords, {" +
         joinMapped(Words,
                    [](uint64_t W) { return formatv("{0:x}", W).str(); }) +
         "}}";
}

static std::string makeIsaVersion(ArrayRef<int64_t> Version) {
  return "{" + joinMapped(Version, itostr) + "}";
}

std::string ProcessorEmitter::makeRow(const Processor &P) const {
  static constexpr StringLiteral Kinds[] = {"GPU", "Generic", "Pseudo", "R600"};
  int64_t WaveSizes = 0;
  for (int64_t Size : P.getWaveSizes())
    WaveSizes |= Size;
  auto Covers = [&](const Processor &Other) {
    return P.isGeneric() && is_contained(P.getGPUs(), &Other);
  };
  auto IsIn = [&](const Feature *A) {
    return is_contained(P.getArchitectures(), A);
  };
  return formatv(
      "{{{0}, ProcessorKind::{1}, {2}, {3}, {4}, {5}, {6}, {7},\n"
      "   {8}, {9},\n   {10},\n   {11}}",
      quote(P.Name), Kinds[static_cast<size_t>(P.Kind)],
      P.Name.empty() ? "NoSubArch" : P.getSubArchEnumerator(),
      makeIsaVersion(P.isR600() ? std::vector<int64_t>() : P.IsaVersion),
      P.ELFMachine.value_or(0), P.GenericVersion.value_or(0), WaveSizes,
      !P.IsAfterLLVM22, makeSet(DB.Processors, Covers, /*FirstBit=*/1),
      makeSet(Architectures, IsIn),
      makeSet(DB.VisibleFeatures, [&](const Feature *F) { return P.has(F); }),
      makeSet(DB.VisibleFeatures,
              [&](const Feature *F) { return P.passesOn(F); }));
}

std::string ProcessorEmitter::makeValues(const Processor &P) const {
  auto MakeValue = [&](const Property &Prop) {
    const std::optional<int64_t> Value = P.getValue(Prop.FieldName);
    return Value ? itostr(*Value) : "Absent";
  };
  return "{{" + joinMapped(DB.Properties, MakeValue) + "}}";
}

void ProcessorEmitter::emitRows() {
  std::vector<std::string> Rows = {"{}"};
  std::vector<std::string> Values = {makeValues(Processor())};
  for (const Processor &P :
       concat<const Processor>(DB.Processors, FamilyRows)) {
    Rows.push_back(makeRow(P));
    Values.push_back(makeValues(P));
  }
  emitArray(OS, "ProcessorRow", "Processors", Rows);
  emitArray(OS, "PropertyRow", "PropertyValues", Values);

  emitArray(OS, "WithdrawnGPU", "WithdrawnGPUs", DB.Withdrawn,
            [](const WithdrawnGPU &W) {
              return formatv("{{{0}, {1}, {2}, {3}}", quote(W.Name),
                             makeIsaVersion(W.IsaVersion), W.ELFMachine,
                             W.Successor.GPU->getEnumerator())
                  .str();
            });
}

void ProcessorEmitter::emitSubArches() {
  DenseMap<const Processor *, std::string> Majors;
  for (const Processor &P : DB.Processors)
    for (const Processor *GPU : P.getGPUs())
      Majors[GPU] = Majors[&P] = P.getSubArchEnumerator();
  for (const Family &F : DB.Families)
    for (const Member &M : F.Members)
      Majors[M.GPU] = F.getSubArchEnumerator();

  std::vector<std::string> Rows = {R"({"amdgpu", GK_NONE, NoSubArch})"};
  for (const Processor &P : DB.Processors)
    if (P.hasSubArch())
      Rows.push_back(formatv("{{{0}, {1}, {2}}", quote(P.getSubArchName()),
                             P.getEnumerator(), Majors[&P]));
  for (const auto &[Index, F] : enumerate(DB.Families))
    Rows.push_back(formatv("{{{0}, NumGPUKinds + {1}, {2}}",
                           quote(F.getSubArchName()), Index,
                           F.getSubArchEnumerator()));
  emitArray(OS, "SubArchRow", "SubArches", Rows);
}

void ProcessorEmitter::emitDescriptions() {
  emitArray(OS, "FeatureInfo", "Features", DB.VisibleFeatures,
            [](const Feature *F) {
              const StringRef Role = F->getRole();
              return formatv("{{{0}, {1}, FeatureRole::{2}{3}}", quote(F->Name),
                             quote(F->Description), toUpper(Role.front()),
                             Role.drop_front())
                  .str();
            });
  emitArray(OS, "PropertyInfo", "Properties", DB.Properties,
            [](const Property &P) {
              return formatv("{{{0}, {1}, {2}}", quote(P.Key), quote(P.Unit),
                             quote(P.Description))
                  .str();
            });
  emitArray(OS, "std::string_view", "ArchitectureNames", Architectures,
            [](const Feature *A) { return quote(A->Name); });

  std::vector<std::string> Sizes;
  for (const Feature &F : DB.Features)
    if (F.IsMaxWorkgroupSize)
      Sizes.push_back(formatv("{{{0}, {1}}", quote(F.Name), F.Number));
  emitArray(OS, "NumericFeature", "MaxWorkgroupSizeFeatures", Sizes);
}

void ProcessorEmitter::emitAccessors() {
  for (const Property &P : DB.Properties) {
    OS << formatv("/// {0}, in {1}.\n", asComment(P.Description),
                  asComment(P.Unit));
    if (P.LLVMFallback)
      OS << formatv("/// As in LLVM, {0} for a target that has none.\n",
                    P.LLVMFallback);
    OS << formatv("constexpr {0} get{1}(ProcessorRef P) {{\n"
                  "  return getProperty(P, {2}){3};\n}\n\n",
                  P.LLVMFallback ? "unsigned" : "std::optional<unsigned>",
                  P.Name, P.getEnumerator(),
                  P.LLVMFallback ? ".value_or(" + itostr(*P.LLVMFallback) + ")"
                                 : "");
  }
}

void emitProcessorTables(const Database &DB, raw_ostream &OS) {
  ProcessorEmitter Emitter(DB, OS);
  emitBanner(OS);
  {
    const Section Guard(OS, "GET_ENUMS");
    Emitter.emitEnums();
  }
  {
    const Section Guard(OS, "GET_TABLES");
    Emitter.emitRows();
    Emitter.emitSubArches();
    Emitter.emitDescriptions();
    emitNameTable(DB, OS);
  }
  const Section Guard(OS, "GET_ACCESSORS");
  Emitter.emitAccessors();
}

} // namespace gfxspec::tblgen
