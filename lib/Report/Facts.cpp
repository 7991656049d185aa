// What is known of targets: list, info and compare.

#include "Report/Targets.h"

using namespace llvm;

namespace gfxspec {

ErrorOr<GPUSet> filterProcessors(const ListFilter &Filter) {
  ArchitectureSet Families;
  for (const std::string &Name : Filter.Families) {
    const ErrorOr<ArchitectureSet> Named = lookupArchitectures(Name);
    if (!Named)
      return Named.error();
    Families = Families | *Named;
  }
  FeatureBitset Features;
  for (const std::string &Name : Filter.Features) {
    const ErrorOr<Feature> Named = lookupFeature(Name);
    if (!Named)
      return Named.error();
    Features.set(*Named);
  }
  constexpr std::array AllKinds = {ProcessorKind::GPU, ProcessorKind::Generic,
                                   ProcessorKind::Pseudo, ProcessorKind::R600};
  std::vector<ProcessorKind> Kinds;
  for (const std::string &Name : Filter.Kinds) {
    const ErrorOr<ProcessorKind> Named =
        lookupEnumerator(Name, "kind", AllKinds);
    if (!Named)
      return Named.error();
    Kinds.push_back(*Named);
  }

  GPUSet Passed;
  for (GPUKind GPU : AllProcessors)
    Passed.set(GPU, (Families.empty() ||
                     !(Families & getArchitectures(GPU)).empty()) &&
                        (Kinds.empty() || is_contained(Kinds, getKind(GPU))) &&
                        getFeatureBitset(GPU).includes(Features));
  return Passed;
}

std::vector<std::string_view> getAliases(GPUKind GPU) {
  std::vector<std::string_view> Aliases;
  for (const ProcessorName &Entry : getValidNames())
    if (Entry.GPU == GPU && Entry.Name != getName(GPU))
      Aliases.push_back(Entry.Name);
  return Aliases;
}

std::vector<const Product *> getProductsOf(const GPUSet &GPUs) {
  std::vector<const Product *> Products;
  for (GPUKind GPU : GPUs)
    for (const Product &P : getProducts())
      if (P.GPU == GPU)
        Products.push_back(&P);
  return Products;
}

std::vector<Feature> sortByName(const FeatureBitset &Features) {
  std::vector<Feature> Sorted(Features.begin(), Features.end());
  std::ranges::sort(Sorted, {}, [](Feature F) { return getName(F); });
  return Sorted;
}

std::vector<Feature> getFeatures(GPUKind GPU, FeatureRole Role) {
  return sortByName(getFeatureBitset(GPU) & getFeaturesWithRole(Role));
}

std::vector<Fact> getIdentityFacts(GPUKind GPU) {
  auto IfReal = [&](json::Value Value) {
    return isPseudoTarget(GPU) ? json::Value(nullptr) : std::move(Value);
  };
  json::Array WaveSizes;
  for (unsigned Size : AllWaveSizes)
    if (supportsWaveSize(GPU, Size))
      WaveSizes.push_back(Size);
  auto NameOf = [](GPUKind Named) { return toText(getName(Named)); };
  const SubArch Sub = getSubArch(GPU);
  return {
      {"kind", "Kind", toText(getName(getKind(GPU)))},
      {"families", "Family", toNames(getArchitectures(GPU))},
      {"aliases", "Aliases", toArray(getAliases(GPU), toText)},
      {"covered_gpus", "Covers", toNames(getCoveredGPUs(GPU))},
      {"covered_by", "Covered by", mapOrNull(getCoveringGeneric(GPU), NameOf)},
      {"isa_version", "ISA version",
       mapOrNull(getIsaVersion(GPU), [](IsaVersion V) { return toString(V); })},
      {"subarch", "Subarch",
       toTextOrNull(Sub == NoSubArch ? "" : getName(Sub))},
      {"elf_mach", "ELF machine number", getELFMachine(GPU)},
      {"generic_version", "Generic version", getGenericVersion(GPU)},
      {"in_llvm22", "Known to LLVM 22", isInLLVM22(GPU)},
      {"wave_sizes", "Wave sizes", std::move(WaveSizes)},
      {"wgp_mode", "WGP and CU modes",
       IfReal(hasFeature(GPU, FEAT_SUPPORTS_WGP))},
      {"xnack", "xnack", IfReal(toText(getName(getXNACKSupport(GPU))))},
      {"sramecc", "sramecc", IfReal(toText(getName(getSRAMECCSupport(GPU))))},
      {"agpr_mode", "AGPRs", IfReal(toText(getName(getAGPRMode(GPU))))},
      {"sgprs_limit_occupancy", "SGPRs limit occupancy",
       isGCNOrLater(GPU)
           ? json::Value(hasFeature(GPU, FEAT_SGPRS_LIMIT_OCCUPANCY))
           : json::Value(nullptr)}};
}

std::vector<Fact> getPropertyFacts(GPUKind GPU) {
  std::vector<Fact> Facts;
  for (Property Prop : AllProperties)
    Facts.push_back({getInfo(Prop).Key, getInfo(Prop).Description,
                     getProperty(GPU, Prop), getInfo(Prop).Unit});
  return Facts;
}

std::vector<Fact> getProductFacts(const Product *Model) {
  const Product P = Model ? *Model : Product{};
  auto ToTera = [](unsigned Giga) { return Giga / 1000.0; };
  json::Object Rates;
  for (const PeakRate &Rate : P.PeakRates)
    Rates[StringRef(Rate.Type)] = ToTera(Rate.GFLOPS);
  return {
      {"name", "Product", toTextOrNull(P.Name)},
      {"graphics", "Graphics", toTextOrNull(P.Graphics)},
      {"compute_units", "Compute units (CUs)", P.ComputeUnits},
      {"wgps", "WGPs", P.getWGPs()},
      {"dies", "Dies, each a device of its own",
       Model ? json::Value(P.Dies) : json::Value(nullptr)},
      {"memory_gib", "Memory", P.MemoryGiB, "GiB"},
      {"l2_mib", "L2 cache", P.L2MiB, "MiB"},
      {"l3_mib", "L3 or Infinity Cache", P.L3MiB, "MiB"},
      {"memory_bandwidth_tbps", "Memory bandwidth",
       mapOrNull(P.BandwidthGBps, ToTera), "TB/s"},
      {"peak_tflops", "Peak TFLOPS",
       Rates.empty() ? json::Value(nullptr) : json::Value(std::move(Rates))}};
}

static json::Object toObject(std::vector<Fact> Facts) {
  json::Object Object;
  for (Fact &F : Facts)
    Object[F.Key] = std::move(F.Value);
  return Object;
}

static json::Value describeProduct(const Product &P) {
  json::Object Object = toObject(getProductFacts(&P));
  Object["kind"] = "product";
  Object["processor"] = toText(getName(P.GPU));
  Object["sources"] = toText(P.Sources);
  return Object;
}

static json::Value describeMatrixOp(const MatrixOp &Op) {
  return json::Object{{"name", toText(Op.Name)},
                      {"mnemonic", toText(Op.Mnemonic)},
                      {"m", Op.M},
                      {"n", Op.N},
                      {"k", Op.K},
                      {"blocks", Op.Blocks},
                      {"wave_size", Op.WaveSize},
                      {"elements_per_lane", Op.ElementsPerLane},
                      {"a_type", toText(getName(Op.A))},
                      {"b_type", toText(getName(Op.B))},
                      {"c_type", toText(getName(Op.C))},
                      {"scaled_types", toNames(Op.ScaledTypes)}};
}

static json::Value getProductNames(GPUKind GPU) {
  return toArray(getProductsOf({GPU}),
                 [](const Product *P) { return toText(P->Name); });
}

json::Value listToJSON(const GPUSet &GPUs) {
  return toArray(GPUs, [](GPUKind GPU) {
    return json::Object{{"name", toText(getName(GPU))},
                        {"kind", toText(getName(getKind(GPU)))},
                        {"families", toNames(getArchitectures(GPU))},
                        {"aliases", toArray(getAliases(GPU), toText)},
                        {"products", getProductNames(GPU)}};
  });
}

json::Value productsToJSON(const GPUSet &GPUs) {
  return toArray(getProductsOf(GPUs),
                 [](const Product *P) { return describeProduct(*P); });
}

json::Value toJSON(const Target &T) {
  const GPUKind GPU = T.ID.GPU;
  json::Object Object = toObject(getIdentityFacts(GPU));
  Object["name"] = toText(getName(GPU));
  Object["target_id"] = toString(T.ID);
  Object["properties"] = toObject(getPropertyFacts(GPU));
  Object["features"] = toNames(sortByName(getFrontendFeatures(GPU)));
  Object["instructions"] = toNames(getFeatures(GPU, FeatureRole::Instruction));
  Object["capabilities"] = toNames(getFeatures(GPU, FeatureRole::Capability));
  Object["bugs"] = toNames(getFeatures(GPU, FeatureRole::Bug));
  Object["matrix_ops"] = toArray(getMatrixOps(GPU), describeMatrixOp);
  Object["product"] = mapOrNull(T.Model, describeProduct);
  Object["products"] = getProductNames(GPU);
  return Object;
}

ErrorOr<Comparison> compareTargets(std::vector<Target> Targets) {
  if (Targets.size() < 2)
    return Error{"a comparison needs at least two targets"};
  Comparison C = {std::move(Targets), {}, {}};
  FeatureBitset Common = FeatureBitset::all();
  for (const Target &T : C.Targets) {
    Common = Common & getFeatureBitset(T.ID.GPU);
    std::vector<Fact> Facts = getProductFacts(T.Model);
    append_range(Facts, getIdentityFacts(T.ID.GPU));
    append_range(Facts, getPropertyFacts(T.ID.GPU));
    for (size_t I = 0; I < Facts.size(); ++I) {
      if (I == C.Rows.size())
        C.Rows.push_back({Facts[I], {}, false});
      C.Rows[I].Differs |= Facts[I].Value != C.Rows[I].First.Value;
      C.Rows[I].Values.push_back(Facts[I].Value);
    }
  }
  for (const Target &T : C.Targets)
    C.ExtraFeatures.push_back(getFeatureBitset(T.ID.GPU) - Common -
                              getFeaturesWithRole(FeatureRole::Numeric));
  return C;
}

json::Value toJSON(const Comparison &C) {
  json::Object Differences;
  for (const Comparison::Row &Row : C.Rows)
    if (Row.Differs)
      Differences[Row.First.Key == "name" ? "product" : Row.First.Key] =
          toArray(Row.Values);
  return json::Object{
      {"targets",
       toArray(C.Targets, [](const Target &T) { return toJSON(T); })},
      {"differences", std::move(Differences)},
      {"extra_features",
       toArray(C.ExtraFeatures, [](const FeatureBitset &Extra) {
         return toNames(sortByName(Extra));
       })}};
}

} // namespace gfxspec
