// The page of inspect. Its script builds everything from one block of JSON. A
// library repeats its names and its explanations, so the block holds each once.

#include "Files/Inspect.h"
#include "Files/KernelLimits.h"
#include "Kernels/OccupancyText.h"
#include "Registry/Page.h"
#include "gfxspec/Lookup/Explain.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;

namespace gfxspec::commands {

namespace {
/// Numbers distinct values in the order in which they are first seen.
template <typename T> class Pool {
public:
  size_t add(const T &Value) {
    return Indices.try_emplace(Value, Indices.size()).first->second;
  }
  auto values() const { return Indices.keys(); }

private:
  MapVector<T, size_t, std::map<T, unsigned>> Indices;
};

class PageData {
public:
  PageData(raw_ostream &OS, const InspectReport &Report)
      : Out(OS), Report(Report) {}
  void write();

private:
  void writeKernel(const AnalyzedKernel &K);
  size_t addLimits(const AnalyzedKernel &K);
  void writeTargets();

  json::OStream Out;
  const InspectReport &Report;
  Pool<StringRef> Names;
  Pool<std::string> Texts;
  MapVector<StringRef, const CodeObject *> Targets;
  json::Array Limits;
  /// Into Limits, by all that explainLimits reads of a kernel.
  std::map<std::vector<unsigned>, size_t> LimitsIndices;
};
} // namespace

size_t PageData::addLimits(const AnalyzedKernel &K) {
  const KernelInfo &Info = *K.Info;
  const KernelResources &R = K.Reserved;
  const auto [Entry, IsNew] = LimitsIndices.try_emplace(
      {K.Object->ID.value_or(TargetID()).GPU, R.WorkgroupSize, R.LDSBytes,
       R.VGPRs, R.SGPRs, R.WaveSize, R.CUMode, Info.VGPRs, Info.SGPRs,
       Info.MaxWorkgroupSize, Info.RequiredWorkgroupSize},
      Limits.size());
  if (!IsNew)
    return Entry->second;
  Limits.push_back(mapOptional(explainLimits(K), [&](const KernelLimits &L) {
    json::Array Rows;
    for (const KernelLimits::Row &Row : L.Rows)
      Rows.push_back(
          json::Array{Row.Workgroups, +Row.Binds, Texts.add(Row.Why)});
    auto AddText = [&](const std::string &Text) { return Texts.add(Text); };
    return json::Value(json::Array{
        AddText(L.Headline), mapRange(L.Advice, AddText), std::move(Rows)});
  }));
  return Entry->second;
}

/// A page gets passed around, so it names no folder of its author's machine.
/// The path within an archive, as in "a.whl(lib/b.so)", stays.
static std::string dropFolders(StringRef File) {
  const size_t Member = File.ends_with(")") ? File.find('(') : StringRef::npos;
  return (sys::path::filename(File.take_front(Member)) + File.substr(Member))
      .str();
}

/// The order of a row is that of readKernel's parameters in the script.
void PageData::writeKernel(const AnalyzedKernel &K) {
  const KernelInfo &Info = *K.Info;
  const CodeObject &Object = *K.Object;
  const bool CanLaunch = !K.Resident || K.Resident->Workgroups;
  writeAny(
      Out,
      json::Array{Names.add(Info.Name),
                  Targets.try_emplace(Object.TargetName, &Object).first -
                      Targets.begin(),
                  Texts.add(dropFolders(Object.Where.File)),
                  Texts.add(describeVariant(Object)),
                  mapOptional(K.Resident, &Occupancy::getWavesPerSIMD),
                  Texts.add(CanLaunch ? describeBlame(K) : "cannot launch"),
                  K.WorkgroupSize, Texts.add(std::string(getName(K.SizeFrom))),
                  K.Resident ? K.Reserved.LDSBytes : Info.LDSBytes,
                  +(Info.DeclaresDynamicLDS && !Object.Triton &&
                    !Report.Launch.DynamicLDSBytes),
                  Info.VGPRs, Info.SGPRs, Info.ScratchBytes,
                  +Info.UsesDynamicStack, Info.getSpilledVGPRs(),
                  Info.getSpilledSGPRs(), Texts.add(describeScratch(Info)),
                  addLimits(K)});
}

void PageData::writeTargets() {
  for (const auto &[Name, Object] : Targets)
    Out.value(json::Object{
        {"name", makePrintable(Name)},
        {"processor", makePrintable(dropSettings(Name))},
        {"note", getCaveat(*Object)},
        {"slots", getMaxWavesPerEU(Object->ID.value_or(TargetID()).GPU)}});
}

void PageData::write() {
  Out.objectBegin();
  Out.attributeArray("kernels", [&] {
    for (const CodeObject &Object : Report.All.CodeObjects) {
      // A target with no kernels still has a note to show.
      Targets.try_emplace(Object.TargetName, &Object);
      for (const KernelInfo &Info : Object.Kernels)
        writeKernel(analyzeKernel(Object, Info, Report.Launch));
    }
  });
  Out.attributeArray("names", [&] {
    for (StringRef Name : Names.values())
      Out.value(json::Array{makePrintable(shortenKernelName(Name)),
                            makePrintable(demangleKernelName(Name)),
                            makePrintable(Name)});
  });
  Out.attributeArray("targets", [&] { writeTargets(); });
  Out.attribute("limits", std::move(Limits));
  Out.attribute("limitLabels",
                mapRange(AllLimits, [](Limit L) { return getLabel(L); }));
  Out.attribute("texts", mapRange(Texts.values(), makePrintable));
  Out.objectEnd();
}

/// Says what the page leaves out, and answers what the command was asked.
static void writeScope(raw_ostream &OS, const InspectReport &Report) {
  auto Say = [&](StringRef Class, const std::string &Sentence) {
    OS << formatv("<p class=\"{0}\">{1}.</p>\n", Class, escapeHTML(Sentence));
  };
  for (Finding Problem : Report.All.Problems) {
    Problem.Where.File = dropFolders(Problem.Where.File);
    Say("problem", describeFinding(Problem));
  }
  if (const std::optional<RunsOnAnswer> &Asked = Report.RunsOn) {
    Say(Asked->Verdict == RunVerdict::Yes ? "scope" : "scope problem",
        formatv("Does it run on {0} (--runs-on)? {1}: {2}",
                toString(Asked->Device), capitalize(getName(Asked->Verdict)),
                Asked->Reason));
    if (!Asked->Override.empty())
      Say("scope", Asked->Override);
  }
  if (Report.TargetName)
    Say("scope", "This page has only the code for " + *Report.TargetName +
                     " (--target)");
  if (Report.KernelPattern)
    Say("scope", "This page has only the kernels that match '" +
                     *Report.KernelPattern + "' (--kernel)");
}

void writeInspectPage(raw_ostream &OS, const InspectReport &Report,
                      StringRef Title) {
  const std::string Data =
      capture([&](raw_ostream &DataOS) { PageData(DataOS, Report).write(); });
  writePage(OS, Title.empty() ? Report.Title : Title, [&] {
    writeScope(OS, Report);
    OS <<
#include "Pages/inspect.html.inc"
       << "<p class=\"muted\">" << escapeHTML(describeAssumptions(Report))
       << "</p>\n"
       << R"(<script id="data" type="application/json">)";
    // With no '<' in it, a name cannot end the script.
    interleave(split(Data, '<'), OS, "\\u003c");
    OS << "</script>\n<script>\n\"use strict\";\n"
       <<
#include "Pages/inspect-data.js.inc"
       <<
#include "Pages/inspect-view.js.inc"
       <<
#include "Pages/inspect.js.inc"
       << "</script>\n";
  });
}

} // namespace gfxspec::commands
