// The page of inspect. Its script builds everything from one block of JSON, in
// which each name appears once.

#include "Files/Inspect.h"
#include "Registry/Page.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace gfxspec::commands {

static void writePageData(raw_ostream &OS, const InspectReport &Report) {
  MapVector<StringRef, size_t> Names;
  MapVector<StringRef, const CodeObject *> Targets;
  json::OStream Stream(OS);
  auto WriteText = [&](StringRef Text) { Stream.value(makePrintable(Text)); };

  Stream.objectBegin();
  // The order of a row is that of FIELDS in the script.
  Stream.attributeArray("kernels", [&] {
    for (const CodeObject &Object : Report.All.CodeObjects) {
      const auto *Entry = Targets.try_emplace(Object.TargetName, &Object).first;
      const int64_t TargetIndex = Entry - Targets.begin();
      for (const KernelInfo &Info : Object.Kernels) {
        const AnalyzedKernel K = analyzeKernel(Object, Info, Report.Launch);
        const std::string Fault = explainNoLaunch(K);
        Stream.value(json::Array{
            Names.try_emplace(Info.Name, Names.size()).first->second,
            TargetIndex,
            mapOptional(K.Resident, std::mem_fn(&Occupancy::getWavesPerSIMD)),
            Fault.empty() ? describeBlame(K) : "cannot launch: " + Fault,
            K.WorkgroupSize, Info.LDSBytes, Info.VGPRs, Info.SGPRs,
            Info.getSpilledVGPRs(), Info.getSpilledSGPRs(),
            Info.getReservedVGPRs(), Info.ScratchBytes, Info.UsesDynamicStack,
            K.SizeFrom == SizeSource::Launchable});
      }
    }
  });
  Stream.attributeArray("names", [&] {
    for (StringRef Name : Names.keys())
      Stream.array([&] {
        WriteText(shortenKernelName(Name));
        WriteText(Name);
      });
  });
  Stream.attributeArray("targets", [&] {
    for (const auto &[Name, Object] : Targets)
      Stream.value(json::Object{
          {"name", makePrintable(Name)},
          {"note", getCaveat(*Object)},
          {"slots", getMaxWavesPerEU(Object->ID.value_or(TargetID()).GPU)}});
  });
  Stream.objectEnd();
}

void writeInspectPage(raw_ostream &OS, const InspectReport &Report,
                      StringRef Title) {
  std::string Data;
  raw_string_ostream DataOS(Data);
  writePageData(DataOS, Report);

  writePage(OS, Title.empty() ? Report.Title : Title, [&] {
    for (const Finding &Problem : Report.All.Problems)
      OS << "<p class=\"problem\">" << escapeHTML(describeFinding(Problem))
         << "</p>\n";
    OS << "<p>" << escapeHTML(describeAssumptions(Report.Launch)) << "</p>\n"
       <<
#include "Pages/inspect.html.inc"
       << R"(<script id="data" type="application/json">)";
    // With no '<' in it, a name cannot end the script.
    interleave(split(Data, '<'), OS, "\\u003c");
    OS << "</script>\n<script>\n"
       <<
#include "Pages/inspect.js.inc"
       << "</script>\n";
  });
}

} // namespace gfxspec::commands
