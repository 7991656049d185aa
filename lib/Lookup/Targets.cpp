// The one parser for every way of naming a GPU.

#include "ProductNames.h"
#include "gfxspec/Lookup/Explain.h"
#include "gfxspec/Lookup/Names.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace gfxspec {

static std::string withoutSpaces(StringRef Text) {
  std::string Squeezed = Text.str();
  llvm::erase(Squeezed, ' ');
  return Squeezed;
}

static Error refuseWithdrawn(const WithdrawnGPU &GPU) {
  return {formatv("{0} was withdrawn from LLVM, though old binaries still hold "
                  "it; its successor is {1}",
                  GPU.Name, getName(GPU.Successor))};
}

static Error refuseAmbiguous(StringRef Name,
                             const std::vector<std::string> &Meanings) {
  return {formatv("'{0}' is ambiguous: it may mean {1}", Name,
                  listAlternatives(Meanings))};
}

/// The only GPU of a family.
static ErrorOr<Target> pickOnlyGPU(StringRef Name, const GPUSet &GPUs) {
  if (GPUs.count() == 1)
    return Target(*GPUs.begin());
  std::vector<std::string> Names;
  for (GPUKind GPU : GPUs)
    Names.emplace_back(getName(GPU));
  return refuseAmbiguous(Name, Names);
}

static ErrorOr<Target> pickProduct(StringRef Name,
                                   ArrayRef<const Product *> Products) {
  if (Products.size() == 1)
    return Target(*Products.front());
  if (all_equal(map_range(Products, [](const Product *P) { return P->GPU; })))
    return Target(Products.front()->GPU);
  std::vector<std::string> Names;
  for (const Product *P : Products)
    Names.push_back(formatv("{0} ({1})", P->Name, getName(P->GPU)));
  return refuseAmbiguous(Name, Names);
}

/// "9.0.10", or the kernel driver's 90010.
static std::optional<IsaVersion> parseVersion(StringRef Text) {
  constexpr size_t MinDriverDigits = 5;
  if (uint64_t Number = 0;
      Text.size() >= MinDriverDigits && to_integer(Text, Number, 10))
    return decodeDriverVersion(Number);
  IsaVersion V;
  if (Text.consumeInteger(10, V.Major) || !Text.consume_front(".") ||
      Text.consumeInteger(10, V.Minor) || !Text.consume_front(".") ||
      Text.getAsInteger(10, V.Stepping))
    return std::nullopt;
  return V;
}

static ErrorOr<Target> lookupVersion(StringRef Name, IsaVersion Version) {
  if (const std::optional<GPUKind> GPU = findProcessor(Version))
    return Target(*GPU);
  for (const WithdrawnGPU &GPU : getWithdrawnGPUs())
    if (GPU.Version == Version)
      return refuseWithdrawn(GPU);

  std::vector<GPUKind> GPUs(AllProcessors.begin(), AllProcessors.end());
  std::ranges::stable_sort(GPUs, {},
                           [](GPUKind GPU) { return getIsaVersion(GPU); });
  std::vector<std::string> Near;
  for (GPUKind GPU : GPUs)
    if (const IsaVersion V = getIsaVersion(GPU).value_or(IsaVersion());
        V.Major == Version.Major && V.Minor == Version.Minor &&
        findProcessor(V) == GPU)
      Near.push_back(formatv("{0} ({1})", toString(V), getName(GPU)));
  return Error{formatv(
      "unknown GPU '{0}': none has ISA version {1}{2}", Name, toString(Version),
      Near.empty() ? "" : "; did you mean " + listAlternatives(Near) + "?")};
}

static ErrorOr<Target> lookupSubArch(SubArch Sub) {
  if (const std::optional<GPUKind> GPU = getGPUKind(Sub))
    return Target(*GPU);
  return pickOnlyGPU(getName(Sub), getCoveredGPUs(Sub));
}

/// Every name worth suggesting, also under the slips that people make.
static NameIndex makeSuggestions(bool WithSubArches) {
  NameIndex Index;
  for (const ProcessorName &Entry : getValidNames())
    Index.add(Entry.Name, Entry.Name, 0);
  for (GPUKind GPU : AllProcessors) {
    if (getSubArch(GPU) == NoSubArch)
      continue;
    if (WithSubArches)
      Index.add(getName(getSubArch(GPU)), getName(getSubArch(GPU)), 0);
    // The stepping written in decimal: gfx9010 for gfx90a.
    const IsaVersion V = getIsaVersion(GPU).value_or(IsaVersion());
    if (findProcessor(V) == GPU)
      for (const char *Format : {"gfx{0}{1}{2}", "gfx{0}.{1}.{2}"})
        Index.add(formatv(Format, +V.Major, +V.Minor, +V.Stepping).str(),
                  getName(GPU), 0);
  }
  for (Architecture Family : ArchitectureSet::all())
    Index.add(getName(Family), getName(Family), 0);
  Index.add("native", "native", 0);
  addProductNames(Index);
  return Index;
}

static Error refuseUnknown(StringRef Name) {
  const std::string Model = stripVendorWords(Name);
  // Drivers give this one name to many integrated GPUs.
  if (is_contained({"radeon", "instinct", ""}, Model))
    return {formatv(
        "'{0}' names no particular GPU; `gfxspec detect` shows this machine's",
        Name)};
  static const NameIndex Indices[] = {makeSuggestions(false),
                                      makeSuggestions(true)};
  const std::string Hint = Indices[Name.starts_with("amdg")].suggest(Model);
  return {
      formatv("unknown GPU '{0}'{1}", Name,
              Hint.empty() ? "; `gfxspec list` shows the known ones" : Hint)};
}

/// Takes a name that has no triple before it and no settings after it.
static ErrorOr<Target> lookupBareName(StringRef Name,
                                      const NativeResolver &Native) {
  const std::string Squeezed = withoutSpaces(Name);
  if (const std::optional<IsaVersion> Version = parseVersion(Squeezed))
    return lookupVersion(Name, *Version);
  if (const std::optional<SubArch> Sub = parseSubArch(Squeezed))
    return lookupSubArch(*Sub);
  if (Squeezed == "native")
    return Native ? Native()
                  : Error{"'native' needs the Host layer's resolveTarget"};

  const std::string Key = makeKey(stripVendorWords(Name));
  for (const ProcessorName &Entry : getValidNames())
    if (makeKey(Entry.Name) == Key)
      return Target(Entry.GPU);
  for (const WithdrawnGPU &GPU : getWithdrawnGPUs())
    if (makeKey(GPU.Name) == Key)
      return refuseWithdrawn(GPU);

  GPUSet OfFamily;
  for (GPUKind GPU : AllProcessors)
    for (Architecture Family : getArchitectures(GPU))
      OfFamily.set(GPU,
                   !isGenericTarget(GPU) && makeKey(getName(Family)) == Key);
  if (!OfFamily.empty())
    return pickOnlyGPU(Name, OfFamily);

  if (const auto Products = findProducts(Name); !Products.empty())
    return pickProduct(Name, Products);
  return refuseUnknown(Name);
}

namespace {
struct Triple {
  StringRef Arch;
  StringRef Processor; ///< What follows the triple; perhaps nothing.
};
} // namespace

static std::optional<Triple> splitTriple(StringRef Text) {
  for (StringRef OffloadKind : {"hipv4-", "hip-", "openmp-", "sycl-"})
    Text.consume_front(OffloadKind);
  auto [Arch, Rest] = Text.split('-');
  if (Rest.empty() ||
      (Arch != "amdgcn" && Arch != "r600" && !Arch.starts_with("amdgpu")))
    return std::nullopt;
  // Producers leave out the environment, or its dash too.
  while (!Rest.empty() && is_contained({"", "amd", "amdhsa", "amdpal", "mesa",
                                        "mesa3d", "unknown", "llvm"},
                                       Rest.split('-').first))
    Rest = Rest.split('-').second;
  return Triple{Arch, Rest};
}

static ErrorOr<Target> lookupInTriple(const Triple &T,
                                      const NativeResolver &Native) {
  const std::optional<SubArch> Sub = parseSubArch(T.Arch);
  if (!Sub && T.Arch.starts_with("amdgpu") && T.Arch != "amdgpu")
    return refuseUnknown(T.Arch);
  if (T.Processor.empty())
    return Sub ? lookupSubArch(*Sub)
               : Error{"the triple names no GPU; add one, as in "
                       "amdgcn-amd-amdhsa--gfx942"};

  ErrorOr<Target> Named = lookupBareName(T.Processor, Native);
  if (!Named)
    return Named;
  const GPUKind GPU = Named->ID.GPU;
  if ((T.Arch == "r600") != (getKind(GPU) == ProcessorKind::R600) ||
      (Sub &&
       (isPseudoTarget(GPU) || !isSubArchCompatible(*Sub, getSubArch(GPU)))))
    return Error{formatv("{0} does not belong to the triple's '{1}'",
                         getName(GPU), T.Arch)};
  return Named;
}

static Error refuseSetting(GPUKind GPU, const TargetIDError &Failure) {
  const StringRef Name = Failure.Culprit;
  switch (Failure.Why) {
  case TargetIDError::MissingSign:
    return {formatv("'{0}' needs a sign: {0}+ or {0}-", Name)};
  case TargetIDError::RepeatedSetting:
    return {formatv("'{0}' is set twice", Name)};
  case TargetIDError::UnsupportedSetting:
    return {formatv("{0} cannot switch {1}; leave it out of the target ID",
                    getName(GPU), Name)};
  default:
    return {formatv("unknown setting '{0}'; a target ID can set sramecc and "
                    "xnack, as in gfx90a:sramecc+:xnack-",
                    Name)};
  }
}

ErrorOr<Target> lookupTarget(std::string_view Text,
                             const NativeResolver &Native) {
  if (const auto Exact = parseTargetID(Text))
    return Target(*Exact);
  const ErrorOr<std::string> Clean = cleanName(Text, "GPU name");
  if (!Clean)
    return Clean.error();

  const StringRef Name = dropSettings(*Clean);
  const std::string Squeezed = withoutSpaces(Name);
  const std::optional<Triple> T = splitTriple(Squeezed);
  ErrorOr<Target> Named =
      T ? lookupInTriple(*T, Native) : lookupBareName(Name.trim(), Native);
  if (!Named)
    return Named;

  const std::string Settings = withoutSpaces(Clean->substr(Name.size()));
  const auto ID = parseSettings(Named->ID.GPU, Settings);
  if (!ID)
    return refuseSetting(Named->ID.GPU, ID.error());
  Named->ID = *ID;
  return Named;
}

} // namespace gfxspec
