// Reads back what `inspect --json` wrote.

#include "Report/Diff.h"

using namespace llvm;

namespace gfxspec {

namespace {
/// A report with each kernel cut out. Parsed whole, a large library's report
/// would take many times its size, so its kernels are parsed one at a time.
struct Outline {
  std::string Text; ///< With an index into Cuts in the place of each.
  std::vector<StringRef> Cuts;
};
} // namespace

/// It also bounds the nesting, which LLVM's parser follows on the stack.
static Expected<Outline> cutKernels(StringRef Text) {
  // {"code_objects": [{"kernels": [{
  constexpr int KernelDepth = 5;
  constexpr int MaxDepth = 32;
  Outline Cut;
  int Depth = 0;
  size_t Copied = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size(); ++I) {
    const char C = Text[I];
    if (InString) {
      I += C == '\\';
      InString = C != '"';
    } else if (C == '"') {
      InString = true;
    } else if (C == '{' || C == '[') {
      if (++Depth > MaxDepth)
        return createStringError("it is nested more than %d deep", MaxDepth);
      if (Depth == KernelDepth)
        Cut.Text += Text.slice(std::exchange(Copied, I), I);
    } else if ((C == '}' || C == ']') && Depth-- == KernelDepth) {
      Cut.Text += utostr(Cut.Cuts.size());
      Cut.Cuts.push_back(Text.slice(std::exchange(Copied, I + 1), I + 1));
    }
  }
  Cut.Text += Text.substr(Copied);
  return Cut;
}

static Expected<KernelSummary> readSavedKernel(StringRef Text,
                                               StringRef TargetName) {
  Expected<json::Value> Value = json::parse(Text);
  if (!Value)
    return Value.takeError();
  json::Path::Root Root("kernel");
  json::ObjectMapper Fields(*Value, Root);
  KernelSummary K = {TargetName.str()};
  unsigned VGPRSpills = 0;
  unsigned SGPRSpills = 0;
  if (!Fields || !Fields.map("name", K.Name) ||
      !Fields.map("lds_bytes", K.LDSBytes) || !Fields.map("vgprs", K.VGPRs) ||
      !Fields.map("sgprs", K.SGPRs) ||
      !Fields.map("workgroup_size", K.WorkgroupSize) ||
      !Fields.map("vgpr_spills", VGPRSpills) ||
      !Fields.map("sgpr_spills", SGPRSpills))
    return Root.getError();
  K.Spills = VGPRSpills || SGPRSpills;

  const json::Value *Resident = Value->getAsObject()->get("occupancy");
  if (Resident && Resident->getAsObject())
    K.WavesPerSIMD = Resident->getAsObject()->getNumber("waves_per_simd");
  if (!K.WavesPerSIMD && !(Resident && Resident->getAsNull()))
    return createStringError("a kernel has no occupancy.waves_per_simd");
  return K;
}

static Expected<SavedReport> parseSavedReport(StringRef Text) {
  Expected<Outline> Cut = cutKernels(Text);
  if (!Cut)
    return Cut.takeError();
  Expected<json::Value> Root = json::parse(Cut->Text);
  if (!Root) {
    consumeError(Root.takeError());
    return createStringError("it is truncated, or is not valid JSON");
  }
  const json::Object &Report = *Root->getAsObject();
  const std::optional<int64_t> Version = Report.getInteger("format_version");
  if (Version && *Version > ReportFormatVersion)
    return createStringError(
        formatv("its format version is {0}, and this gfxspec "
                "reads up to {1}",
                *Version, ReportFormatVersion));
  const json::Array *Objects = Report.getArray("code_objects");
  if (Version != ReportFormatVersion || !Objects)
    return createStringError("it lacks a valid format_version or code_objects");
  if (const json::Array *Problems = Report.getArray("problems");
      Problems && !Problems->empty())
    return createStringError(
        "it was made from damaged input, and may lack kernels");

  SavedReport Saved;
  json::Path::Root Where("report");
  json::ObjectMapper Fields(*Root, Where);
  if (!Fields.mapOptional("dynamic_lds_bytes", Saved.Launch.DynamicLDSBytes) ||
      !Fields.map("given_workgroup_size", Saved.Launch.WorkgroupSize))
    return Where.getError();
  for (const json::Value &Element : *Objects) {
    const json::Object *Object = Element.getAsObject();
    const json::Array *Kernels = Object ? Object->getArray("kernels") : nullptr;
    const std::optional<StringRef> TargetName =
        Object ? Object->getString("target") : std::nullopt;
    if (!Kernels || !TargetName)
      return createStringError("a code object lacks its target or kernels");
    for (const json::Value &Kernel : *Kernels) {
      const uint64_t Index = Kernel.getAsUINT64().value_or(UINT64_MAX);
      if (Index >= Cut->Cuts.size() || Cut->Cuts[Index].empty())
        return createStringError("a kernel is not an object");
      Expected<KernelSummary> K =
          readSavedKernel(std::exchange(Cut->Cuts[Index], ""), *TargetName);
      if (!K)
        return K.takeError();
      Saved.Kernels.push_back(std::move(*K));
    }
  }
  return Saved;
}

std::optional<ErrorOr<SavedReport>> readSavedReport(StringRef Text) {
  Text.consume_front("\ufeff");
  if (!Text.ltrim().starts_with("{"))
    return std::nullopt;
  Expected<SavedReport> Saved = parseSavedReport(Text);
  if (!Saved)
    return Error{toString(Saved.takeError())};
  return std::move(*Saved);
}

} // namespace gfxspec
